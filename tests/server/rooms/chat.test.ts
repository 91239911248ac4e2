import { expect, test } from 'vitest';
import { CHAT_LINES_KEPT } from '#server/table/chat.ts';
import { range } from '#shared/lists.ts';
import { CHAT_LIMIT } from '#shared/table/text.ts';
import { add } from '#tests/support/tally.ts';
import { OK, refused, tallyGame, tallyLobby } from '#tests/support/tally-table.ts';

const texts = ({ chat }) => chat.map(({ text }) => text);

test('a line reaches everyone, under the name of its seat whatever name it gives', async () => {
  const { server, watchId, host, guest } = await tallyLobby();
  const spectator = await server.connect(watchId);
  expect(await guest.say(' Hello\n all ', 'Ada')).toEqual(OK);
  for (const one of [host, guest, spectator, await server.connect(watchId)]) {
    await one.clock();
    expect(one.chat).toEqual([{ number: 1, channel: 'players', name: 'Grace', text: 'Hello all' }]);
  }
});

test('text stays as it was typed, also once it has been saved', async () => {
  const { server, id, token, host } = await tallyLobby();
  const typed = ['<img src=x> &lt; **b**', `'); -- "$&" %s \\n`, '007', 'שלום 👩🏽‍🔬'];
  for (const text of typed) await host.say(text);
  expect(texts(host)).toEqual(typed);
  expect((await (await server.restart()).connect(id, token)).chat).toEqual(host.chat);
});

test('a line is 1 to 300 characters, as a person counts them', async () => {
  const { host } = await tallyLobby();
  for (const text of ['', ' \u200b ', 'x'.repeat(CHAT_LIMIT + 1), `x${'\u0301'.repeat(9000)}`]) {
    expect(await host.say(text)).toEqual(refused('badText'));
  }
  const longest = '👨‍👩‍👧‍👦'.repeat(CHAT_LIMIT);
  expect(await host.say(longest)).toEqual(OK);
  expect(texts(host)).toEqual([longest]);
});

test('a flood of chat is cut to a line a second, and costs nobody a move or a word', async () => {
  const { wall, host, guest } = await tallyGame({ rateLimit: true });
  const answers = await Promise.all(range(10).map((line) => guest.say(`${line}`)));
  expect(answers).toEqual(range(10).map((line) => (line < 8 ? OK : refused('tooFast'))));
  expect(texts(guest)).toEqual(range(8).map(String));
  expect([await guest.play(add(1), 'round 1'), await host.say('Hush')]).toEqual([OK, OK]);
  wall.advance(1000);
  expect([await guest.say('One'), await guest.say('Two')]).toEqual([OK, refused('tooFast')]);
});

test('each channel keeps its last 200 lines, so spectators push out none of the players’', async () => {
  const { server, watchId, host } = await tallyLobby();
  const spectator = await server.connect(watchId);
  await host.say('First');
  const lines = range(CHAT_LINES_KEPT + 2).map(String);
  for (const text of lines) await spectator.say(text, 'Eve');
  const kept = ['First', ...lines.slice(2)];
  expect(texts(await server.connect(watchId))).toEqual(kept);
  expect(texts(await (await server.restart()).connect(watchId))).toEqual(kept);
});

test('a line that could not be saved is refused, and nobody hears it', async () => {
  let down = true;
  const wrapStore = (store) => ({
    ...store,
    appendChat: (...line) => (down ? Promise.reject(new Error('Full')) : store.appendChat(...line)),
  });
  const { host } = await tallyLobby({ wrapStore });
  expect(await host.say('Lost')).toEqual(refused('storeDown'));
  down = false;
  await host.say('Kept');
  expect(texts(host)).toEqual(['Kept']);
});
