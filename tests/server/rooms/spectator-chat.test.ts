import { expect, test } from 'vitest';
import { ROUND_MS, ROUNDS } from '#tests/support/tally.ts';
import { OK, refused, tallyLobby } from '#tests/support/tally-table.ts';

const heard = ({ frames }, text) => Buffer.concat(frames).includes(text);

test('what spectators say reaches no player until the game has ended', async () => {
  const { server, wall, id, watchId, guestToken, host } = await tallyLobby();
  const [eve, mal] = [await server.connect(watchId), await server.connect(watchId)];
  await eve.say('Psst, in the lobby', 'Eve');
  await host.ask('start');
  await eve.say('Psst, in play', 'Eve');
  await host.ask('pause');
  await eve.say('Psst, in a pause', 'Eve');
  const rejoined = await server.connect(id, guestToken);
  await Promise.all([host.clock(), mal.clock()]);
  expect([host, rejoined, mal].map((one) => heard(one, 'Psst'))).toEqual([false, false, true]);
  expect(mal.chat.map(({ channel }) => channel)).toEqual([
    'spectators',
    'spectators',
    'spectators',
  ]);

  await host.ask('resume');
  wall.advance(ROUNDS * ROUND_MS);
  await host.settle();
  await eve.say('Well played', 'Eve');
  await Promise.all([host.clock(), rejoined.clock()]);
  expect(eve.chat).toHaveLength(4);
  expect([host.chat, rejoined.chat]).toEqual([eve.chat, eve.chat]);
  expect((await server.connect(id, guestToken)).chat).toEqual(eve.chat);
});

test('a spectator needs a name, and a player’s name does not put them among the players', async () => {
  const { server, watchId } = await tallyLobby();
  const spectator = await server.connect(watchId);
  for (const name of [undefined, ' ', 'x'.repeat(25)]) {
    expect(await spectator.say('Hello', name)).toEqual(refused('badName'));
  }
  expect(await spectator.say('Hello', 'Ada')).toEqual(OK);
  expect(spectator.chat).toMatchObject([{ channel: 'spectators', name: 'Ada' }]);
});

test('the numbers of the players’ lines say nothing of the spectators’, also after a restart', async () => {
  const { server, id, watchId, token, host } = await tallyLobby();
  const eve = await server.connect(watchId);
  await host.say('One');
  for (const text of ['Psst', 'Hush']) await eve.say(text, 'Eve');
  await host.say('Two');
  const restarted = await server.restart();
  const back = await restarted.connect(id, token);
  await back.say('Three');
  expect(back.chat.map(({ number }) => number)).toEqual([1, 2, 3]);
  const { chat } = await restarted.connect(watchId);
  expect(chat.map(({ text }) => text)).toEqual(['One', 'Psst', 'Hush', 'Two', 'Three']);
});

test('a spectator keeps the name of their first line, told apart from any like it', async () => {
  const { server, watchId } = await tallyLobby();
  const [eve, twin] = [await server.connect(watchId), await server.connect(watchId)];
  expect(await eve.say(' ', 'Typo')).toEqual(refused('badText'));
  await eve.say('One', 'Eve');
  await twin.say('Two', 'eve');
  await twin.say('Three', 'Somebody else');
  await eve.say('Four');
  expect(eve.chat.map(({ name }) => name)).toEqual(['Eve', 'eve (2)', 'eve (2)', 'Eve']);
  expect([eve.received('alias'), twin.received('alias')]).toEqual([['Eve'], ['eve (2)']]);
});
