import { applyPatches } from 'immer';
import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { migrated, RETIRED } from '#shared/table/migrations.ts';
import { add, ROUND_MS, ROUNDS, tally } from '#tests/support/tally.ts';
import {
  allRows,
  failed,
  OK,
  runSql,
  seatTwo,
  startTwo,
  tallyGame,
} from '#tests/support/tally-table.ts';

const doubling = {
  state: (state) => ({ ...state, board: { ...state.board, total: state.board.total * 2 } }),
  fact: (fact) => ({ ...fact, added: fact.added * 2 }),
};
const widening = { state: (state) => state, options: ({ seats }) => ({ seats: seats + 1 }) };
const versionThree = { ...tally, migrations: [doubling, widening] };

test('an older save is migrated once, with its facts and options, and plays on to a whole replay', async () => {
  const { server, wall, host, id, token } = await tallyGame();
  await host.play(add(3), 'round 1');
  const upgraded = await server.restart({ games: [versionThree] });
  await upgraded.connect(id, token);
  const again = await upgraded.restart();
  const player = await again.connect(id, token);
  expect([player.board.total, player.table.seatLimit]).toEqual([6, 4]);
  expect(player.received('log')).toEqual([[{ added: 6 }]]);

  await player.ask('resume');
  wall.advance(ROUND_MS);
  expect(await player.play(add(1), 'round 2')).toEqual(OK);
  wall.advance(ROUND_MS * ROUNDS);
  await player.until(() => player.table.status === 'ended');
  let stored = {};
  const totals = (await again.get(`/api/tables/${id}/replay`)).body.steps.map(
    ({ version, patches }) => {
      stored = applyPatches(stored, patches);
      return migrated(versionThree.migrations, version, 'state', stored.game).board.total;
    },
  );
  expect([...new Set(totals)]).toEqual([0, 6, 7]);
});

test('a save of a newer version is reported and left as it is, and opens again after the upgrade', async () => {
  const { server, id, token, watchId } = await tallyGame({ games: [versionThree] });
  const older = await server.restart({ games: [tally], maxTables: 1 });
  const before = allRows(older, id);
  expect(await older.post(`/api/tables/${id}/connections`, { token })).toMatchObject(
    failed(409, 'newerSave'),
  );
  expect(older.logged).toMatchObject([{ msg: 'newerSave', table: watchId }]);
  expect(allRows(older, id)).toEqual(before);
  expect((await seatTwo(older)).host.table.status).toBe('lobby');
  const newer = await older.restart({ games: [versionThree], maxTables: 9 });
  expect((await newer.connect(id, token)).board.round).toBe(1);
});

test('a save whose migration has been retired is reported and left as it is', async () => {
  const { server, id, token, watchId } = await tallyGame();
  const later = await server.restart({ games: [{ ...tally, migrations: [RETIRED, widening] }] });
  const before = allRows(later, id);
  expect(await later.post(`/api/tables/${id}/connections`, { token })).toMatchObject(
    failed(409, 'olderSave'),
  );
  expect(later.logged).toMatchObject([{ msg: 'olderSave', table: watchId }]);
  expect(allRows(later, id)).toEqual(before);
});

test('a save that was migrated before its migration was retired plays on, with its whole log', async () => {
  const { server, host, id, token } = await tallyGame();
  await host.play(add(3), 'round 1');
  const upgraded = await server.restart({ games: [{ ...tally, migrations: [widening] }] });
  await upgraded.connect(id, token);
  const later = await upgraded.restart({ games: [{ ...tally, migrations: [RETIRED] }] });
  const player = await later.connect(id, token);
  expect([player.board.total, player.received('log')]).toEqual([3, [[{ added: 3 }]]]);
  expect(await player.ask('resume')).toEqual(OK);
});

test.each([
  ['a changed digit', "update journal set patches = replace(patches, '7', '8')"],
  ['a cut entry', 'update journal set patches = substr(patches, 1, 40) where sequence = 2'],
  ['a missing entry', 'delete from journal where sequence = 3'],
  ['a cut snapshot', 'update snapshots set state = substr(state, 1, 50)'],
  ['no snapshot', 'delete from snapshots'],
  ['a snapshot ahead of its journal', 'delete from journal where sequence > 150'],
  ['a cut record', 'update tables set summary = substr(summary, 1, 9)'],
  ['a cut seed', 'update tables set seed = substr(seed, 1, 9)'],
])('a save with %s is reported and left as it is, and other tables go on', async (_, damage) => {
  const { server, host, id, token } = await tallyGame();
  await host.ask('setAccess', { listed: true });
  await host.play(add(7), 'round 1');
  await Promise.all(range(200).map(() => host.play({ type: 'roll' }, 'round 1')));
  const { secret } = host.seat.view;
  await server.close();
  runSql(server, damage);
  const before = allRows(server, id);

  const restarted = await server.restart();
  expect(await restarted.post(`/api/tables/${id}/connections`, { token })).toMatchObject(
    failed(409, 'damagedSave'),
  );
  expect(restarted.logged).toMatchObject([{ msg: 'damagedSave' }]);
  expect(JSON.stringify(restarted.logged)).not.toContain(String(secret));
  expect(allRows(restarted, id)).toEqual(before);
  const other = await startTwo(restarted, { listed: true });
  expect(await other.host.play(add(1), 'round 1')).toEqual(OK);
  expect((await restarted.get('/api/tables')).body[0].watchId).toBe(other.watchId);
});

test('a client that names another build is told to reload, and one that names none is let in', async () => {
  const { server, id, token } = await tallyGame();
  const [, version] = (await server.get('/')).body.match(/name="client-version" content="(\w+)"/);
  const connecting = (body) => server.post(`/api/tables/${id}/connections`, { token, ...body });
  expect(await connecting({ version: 'older' })).toMatchObject(failed(409, 'oldClient'));
  expect([(await connecting({ version })).status, (await connecting({})).status]).toEqual([
    200, 200,
  ]);
});
