import { expect, test } from 'vitest';
import { LAG_ALLOWANCE_MS } from '#shared/games/virus/limits.ts';
import { OK, refused } from '#tests/support/tally-table.ts';
import { A, B, scenario } from '../support/scenario.ts';
import { playAccepted, playTo, send, served } from '../support/served.ts';

const THROW = { type: 'fight', loadout: { cube: 1, bullet: 2 }, joint: false };
const STEP = { type: 'move', to: '2,1' };

/** A table at which hero B faces a dog, so long after the clock has shown zero. */
async function pastZero(milliseconds) {
  const game = scenario('[A]-[ ] [B dog]');
  const table = await served(game);
  await table.wait(game.board.clockEndsAt + milliseconds - game.now);
  return { ...table, game };
}

const throwsOf = ({ board }) => Object.values(board.rounds).flatMap((round) => round.throws);

test.for([
  ['300 ms on its way', 100],
  ['slowed to the end of the allowance', LAG_ALLOWANCE_MS - 1],
])('a throw made 200 ms before the end and %s counts, and only once', async ([_, late]) => {
  const { game, players, rejoin, wait } = await pastZero(late);
  expect(await send(players[B], THROW, 'the throw')).toEqual(OK);
  const thrown = players[B].board;
  expect(throwsOf(players[B])).toHaveLength(1);
  expect(thrown.heroes[B].stock.cube).toBe(game.hero(B).stock.cube - 1);

  // Its answer is slow too, so it is sent again: at once, and from a new connection.
  expect(await send(players[B], THROW, 'the throw')).toEqual(OK);
  await wait(600);
  const back = await rejoin(B);
  expect(await send(back, THROW, 'the throw')).toEqual(OK);
  expect(back.board).toMatchObject({ phase: 'overtime', rounds: thrown.rounds });
  expect([throwsOf(back).length, back.board.heroes[B]]).toEqual([1, thrown.heroes[B]]);
  await playAccepted(back, { type: 'spend', kills: [], dodges: [] });
});

test('an action that is later than the allowance is refused, and costs nothing', async () => {
  const { players } = await pastZero(LAG_ALLOWANCE_MS);
  const before = players[A].board;
  expect(await send(players[B], THROW)).toEqual(refused('clockEnded'));
  expect(await send(players[A], STEP)).toEqual(refused('clockEnded'));
  expect(players[A].board).toEqual(before);
});

test('taps made offline are refused in the next turn, where they would be legal', async () => {
  const game = scenario('[red B]-[A]');
  const table = await served(game);
  const { players, rejoin } = table;
  const taps = [{ type: 'search' }, STEP, { type: 'done', done: true }];
  await players[B].drop(players[A]);
  await players[A].ask('resume');
  await table.wait(game.board.clockEndsAt + LAG_ALLOWANCE_MS - game.now);

  const back = await rejoin(B);
  await playTo(table, 'realTime');
  const before = back.board;
  for (const tap of taps) expect(await back.play(tap, 'turn 1')).toEqual(refused('stale'));
  expect([back.board, before.turn]).toEqual([before, 2]);
  for (const tap of taps) await playAccepted(back, tap);
});
