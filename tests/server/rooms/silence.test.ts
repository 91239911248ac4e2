import { expect, test } from 'vitest';
import { position } from '#tests/games/virus/support/scenario.ts';
import { playTo, served, virusLobby } from '#tests/games/virus/support/served.ts';
import { OK, refused } from '#tests/support/tally-table.ts';

/** Whether a player may talk, by the server's answer and by the table's own mark alike. */
async function mayTalk(player) {
  const answer = await player.say('North!');
  expect(answer).toEqual(player.table.silent ? refused('silence') : OK);
  return answer.ok;
}

test.for([true, false])('with strict silence %s, who may talk and when', async (strictSilence) => {
  const table = await served(position('[A B]', { strictSilence, turn: 9 }));
  const {
    players: [host],
    spectator,
  } = table;
  const allowed = { beforeTheClock: await mayTalk(host) };
  expect(await spectator.say('Go north', 'Eve')).toEqual(OK);
  await playTo(table, 'realTime');
  allowed.underTheClock = await mayTalk(host);
  await host.ask('pause');
  allowed.inAPause = await mayTalk(host);
  await host.ask('resume');
  await playTo(table, 'ended');
  allowed.afterTheEnd = await mayTalk(host);

  const stopped = { beforeTheClock: !strictSilence, inAPause: !strictSilence };
  expect(allowed).toEqual({ ...stopped, underTheClock: true, afterTheEnd: true });
  expect(host.chat).toHaveLength(strictSilence ? 3 : 5);
});

test('strict silence begins with the game, not in the lobby', async () => {
  const [host] = (await virusLobby(2)).players;
  await host.ask('setOptions', { options: { strictSilence: true } });
  expect(await mayTalk(host)).toBe(true);
  await host.ask('start');
  expect(await mayTalk(host)).toBe(false);
});
