import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASE_FILE } from '#server/storage/sqlite/sqlite.ts';
import type { Store } from '#server/table/journal/store.ts';
import { add, ROUND_MS } from '#tests/support/tally.ts';
import {
  allRows,
  OK,
  refused,
  runSql,
  savedInputs,
  tallyGame,
} from '#tests/support/tally-table.ts';

test('while the database is locked the table says so and its clock stands, and then it goes on by itself', async () => {
  const { server, wall, host, guest, id } = await tallyGame();
  wall.advance(4000);
  const other = new Sqlite(join(server.dataDirectory, DATABASE_FILE));
  onTestFinished(() => void other.close());
  const before = allRows(server, id);
  other.exec('begin immediate');
  expect(await host.play(add(3), 'round 1')).toEqual(refused('storeDown'));
  await guest.until(() => guest.table.storeDown);
  expect((await server.get('/healthz')).status).toBe(503);
  wall.advance(ROUND_MS * 5);
  expect(await guest.play(add(1), 'round 1')).toEqual(refused('storeDown'));
  expect(await guest.clock()).toEqual({ time: 4000, running: false });
  expect([guest.board.total, allRows(server, id)]).toEqual([0, before]);
  expect(server.logged).toHaveLength(1);

  other.exec('rollback');
  wall.advance(2000);
  await guest.until(() => !guest.table.storeDown);
  expect(await guest.clock()).toEqual({ time: 4000, running: true });
  expect(await host.play(add(3), 'round 1')).toEqual(OK);
  expect((await server.get('/healthz')).status).toBe(200);
  wall.advance(ROUND_MS - 4000);
  await guest.until(() => guest.board.round === 2);
});

test('a write that was made though it reported a failure counts, once', async () => {
  let lying = false;
  const wrapStore = (store) => ({
    ...store,
    append: (...details) =>
      store.append(...details).then(() => lying && Promise.reject(new Error('No answer'))),
  });
  const { server, host } = await tallyGame({ wrapStore });
  lying = true;
  expect(await host.play(add(3), 'round 1')).toEqual(OK);
  expect([host.board.total, host.table.storeDown]).toEqual([3, false]);
  expect(savedInputs(server).filter(({ kind }) => kind === 'command')).toHaveLength(1);
});

test('a table that another server has written to is loaded afresh, and loses nothing of that', async () => {
  let behindItsBack: Store;
  const wrapStore = (store) => {
    behindItsBack = store;
    return store;
  };
  const { server, host, id, token } = await tallyGame({ wrapStore });
  const last = (await behindItsBack.entriesAfter(id, 0)).at(-1);
  const patches = [{ op: 'replace', path: ['game', 'board', 'total'], value: 9 }];
  await behindItsBack.append(
    id,
    { ...last, sequence: last.sequence + 1, input: { kind: 'time' }, patches },
    {},
  );
  expect(await host.play(add(3), 'round 1')).toEqual(refused('storeDown'));
  await host.closed;
  expect((await server.connect(id, token)).board.total).toBe(9);
});

test('a table that is deleted under its players closes, and is then unknown', async () => {
  const { server, host, id } = await tallyGame();
  runSql(server, 'delete from journal; delete from snapshots; delete from tables');
  expect(await host.play(add(3), 'round 1')).toEqual(refused('storeDown'));
  await host.closed;
  expect((await server.get(`/api/tables/${id}`)).status).toBe(404);
});

test('one seat’s flood of commands does not make the table forget another’s', async () => {
  const { host, guest } = await tallyGame();
  await host.play({ type: 'roll' }, 'round 1', 'mine');
  await Promise.all(Array.from({ length: 1100 }, () => guest.play('junk', 'round 1')));
  expect(await host.play({ type: 'roll' }, 'round 1', 'mine')).toEqual(OK);
  expect(host.board.rolls).toHaveLength(1);
});
