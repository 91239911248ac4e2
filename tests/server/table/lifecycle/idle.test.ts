import { matchMaker } from '@colyseus/core';
import { expect, test } from 'vitest';
import { add, tallyWithClock } from '#tests/support/tally.ts';
import { OK, tallyGame, tallyServer } from '#tests/support/tally-table.ts';

const HOUR_MS = 3_600_000;
const untimed = tallyWithClock({ nextDeadline: () => undefined });

async function tablesInMemory(server) {
  return Number((await server.get('/metrics')).body.match(/^virus_lab_tables (\d+)$/m)[1]);
}

test('a table stays while anyone is connected, then leaves memory and can be loaded again', async () => {
  const { server, wall, id, token, host, guest } = await tallyGame({ games: [untimed] });
  await host.play(add(4), 'round 1');
  await guest.room.leave();
  wall.advance(HOUR_MS);
  expect(await tablesInMemory(server)).toBe(1);

  await host.room.leave();
  wall.advance(60_000);
  expect(await tablesInMemory(server)).toBe(1);
  wall.advance(HOUR_MS);
  expect(await tablesInMemory(server)).toBe(0);
  await expect.poll(() => matchMaker.query(), { timeout: 30_000 }).toEqual([]);

  const back = await server.connect(id, token);
  expect([back.table.status, back.board.total]).toEqual(['paused', 4]);
  expect(await back.ask('resume')).toEqual(OK);
  expect(server.logged).toEqual([]);
});

test('a table that nobody ever joined makes room for another', async () => {
  const { server, wall } = await tallyServer({ maxTables: 1 });
  const { id } = await server.createTable({ game: 'tally' });
  wall.advance(HOUR_MS);
  const next = await server.createTable({ game: 'tally' });
  const watcher = await server.connect(next.id);
  expect((await server.post(`/api/tables/${id}/connections`, {})).status).toBe(503);

  // A table that exists does not wait for one that nobody is at.
  await watcher.room.leave();
  await expect
    .poll(async () => (await server.post(`/api/tables/${id}/connections`, {})).status)
    .toBe(200);
  expect((await server.post('/api/tables', { game: 'tally', name: 'Ada' })).status).toBe(503);
});
