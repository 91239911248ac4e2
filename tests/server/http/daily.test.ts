import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { backUp, restore } from '#server/storage/sqlite/backup.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { ONE_OPPONENT, variedTally } from '#tests/support/tally.ts';
import { failed, OK, refused, variedServer } from '#tests/support/tally-table.ts';

const DAY_MS = 86_400_000;
const daily = (server, more = {}) =>
  server.post('/api/daily', { game: 'tally', name: 'Ada', ...more });

async function sitAtDaily(server) {
  const { id, token } = (await daily(server)).body;
  return server.connect(id, token);
}

async function dealt(server) {
  const player = await sitAtDaily(server);
  expect(await player.ask('start')).toEqual(OK);
  return { day: player.table.deal.day, secret: player.seat.view.secret };
}

test('the daily deal holds through a restart, and changes at midnight UTC', async () => {
  const { server, wall } = await variedServer();
  const first = await dealt(server);
  const restarted = await server.restart({ seed: 'later' });
  wall.advance(DAY_MS - 1);
  expect(await dealt(restarted)).toEqual({ ...first, day: '1970-01-01' });
  wall.advance(1);
  const next = await dealt(restarted);
  expect(next.day).toBe('1970-01-02');
  expect(next.secret).not.toBe(first.secret);
});

test('a restored backup has the same daily deal, and any other server has another', async () => {
  const { server } = await variedServer();
  const [backup, dataDirectory] = [join(tempFolder(), 'backup'), tempFolder()];
  await backUp(server.dataDirectory, backup);
  const first = await dealt(server);
  await restore(backup, dataDirectory);
  const restored = await server.restart({ dataDirectory });
  expect(await dealt(restored)).toEqual(first);
  expect(await dealt(await restored.restart({ dataDirectory: tempFolder() }))).not.toEqual(first);
});

test('a daily table takes any number of friends, but no other options', async () => {
  const { server } = await variedServer();
  const host = await sitAtDaily(server);
  const options = { traitor: true };
  expect(await host.ask('setOptions', { options })).toEqual(refused('dealFixed'));
  expect(await daily(server, { options })).toMatchObject(failed(400, 'dealFixed'));
  expect(await daily(server, { game: 'chess' })).toMatchObject(failed(400, 'unknownGame'));
  for (const type of ['addBot', 'addBot', 'start']) expect(await host.ask(type)).toEqual(OK);
});

test('a game that is not co-operative has no daily deal', async () => {
  const { server } = await variedServer({ games: [{ ...variedTally, seating: ONE_OPPONENT }] });
  expect(await daily(server)).toMatchObject(failed(409, 'dealSecret'));
});

test('every way to a new table counts toward one limit', async () => {
  lowerLimit(LIMITS.perAddress, 'newTables', 2);
  const { server } = await variedServer({ rateLimit: true });
  const { id } = await server.createTable({ game: 'tally' });
  expect((await daily(server)).status).toBe(201);
  for (const path of ['/api/daily', `/api/tables/${id}/again`])
    expect(await server.post(path, {})).toMatchObject(failed(429, 'tooManyTables'));
});
