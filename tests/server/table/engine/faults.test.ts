import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { add, ROUND_MS, tally } from '#tests/support/tally.ts';
import { OK, refused, savedInputs, startTwo, tallyServer } from '#tests/support/tally-table.ts';

function fail() {
  throw new Error('A fault in the rules');
}

/** A healthy table beside one whose game a test can break, and mend, while it runs. */
async function twoTables(settings = {}) {
  const game = { ...tally, id: 'broken' };
  const { server, wall } = await tallyServer({ games: [tally, game] });
  const healthy = (await startTwo(server)).host;
  const table = await startTwo(server, { game: 'broken', ...settings });

  /** The fault was logged, the table is at rest, and its neighbour plays on. */
  const expectContained = async () => {
    await expect.poll(() => server.logged).not.toEqual([]);
    const work = async () => {
      for (const _ of range(10)) await table.host.clock();
      return [server.logged.length, savedInputs(server).length];
    };
    expect(await work()).toEqual(await work());
    expect(await healthy.play({ type: 'roll' }, `round ${healthy.board.round}`)).toEqual(OK);
  };
  return { server, wall, game, ...table, expectContained };
}

test('a command on which the rules throw is refused and leaves nothing behind', async () => {
  const { game, host, expectContained } = await twoTables();
  game.apply = (...details) => tally.apply(...details) ?? fail();
  expect(await host.play(add(3), 'round 1')).toEqual(refused('fault'));
  await expectContained();

  game.apply = tally.apply;
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
  expect([host.board.total, host.facts]).toEqual([1, [{ added: 1 }]]);
});

test.for([
  ['throws', fail],
  ['is refused', () => ({ code: 'no', message: 'Time may not pass.' })],
  ['never passes', ({ board }) => void board.total++],
])('a deadline that %s pauses its table', async ([_, apply]) => {
  const { wall, game, host, expectContained } = await twoTables();
  game.apply = apply;
  wall.advance(ROUND_MS);
  await expectContained();
  expect(host.table.status).toBe('paused');

  game.apply = tally.apply;
  expect(await host.ask('resume')).toEqual(OK);
  await host.until(() => host.board.round === 2);
});

test('a game that cannot name its deadline still shows what was saved, and is paused', async () => {
  const { game, host, expectContained } = await twoTables();
  game.clock = {
    ...tally.clock,
    nextDeadline: ({ board }) => (board.total > 0 ? fail() : board.endsAt),
  };
  expect(await host.play(add(3), 'round 1')).toEqual(OK);
  await expectContained();
  expect([host.table.status, host.board.total]).toEqual(['paused', 3]);
});

test.for([
  ['throws', fail],
  ['makes an illegal move', () => add(99)],
])('a bot that %s rests, and people play on', async ([_, bot]) => {
  const { game, host, guest, expectContained } = await twoTables({ botPace: 'instant' });
  game.bot = bot;
  await guest.ask('standIn');
  await expectContained();
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
});

test.for(['publicView', 'seatView'])('a %s that throws undoes no command', async (view) => {
  const { game, host, expectContained } = await twoTables();
  game[view] = (state, seat) => (state.board.total > 0 ? fail() : tally[view](state, seat));
  expect(await host.play(add(3), 'round 1')).toEqual(OK);
  await expectContained();

  game[view] = tally[view];
  await host.ask('pause');
  expect(host.board.total).toBe(3);
});

test('a room that could not be made is tried again', async () => {
  const game = { ...tally };
  const { server } = await tallyServer({ games: [game] });
  const { id } = await server.createTable({ game: 'tally' });
  game.seating = fail;
  expect((await server.post(`/api/tables/${id}/connections`, {})).status).toBe(503);
  game.seating = tally.seating;
  expect((await server.connect(id)).table.status).toBe('lobby');
});
