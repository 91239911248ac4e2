import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { add, tally } from '#tests/support/tally.ts';
import { inDatabase, OK, startTwo, tallyGame, tallyLobby } from '#tests/support/tally-table.ts';

const ROLL = { type: 'roll' };

test('after a crash the table is paused, as it stood at its last input', async () => {
  const { server, wall, id, token, host } = await tallyGame();
  wall.advance(3000);
  await host.play(add(4), 'round 1');
  // The files of a running server are what it leaves behind if it is killed.
  const dataDirectory = tempFolder();
  cpSync(server.dataDirectory, dataDirectory, { recursive: true });
  const [board, seat] = [host.board, host.seat];

  const restarted = await server.restart({ dataDirectory, port: server.port });
  wall.advance(60_000);
  expect((await restarted.get(`/api/tables/${id}`)).body.status).toBe('paused');
  const back = await restarted.connect(id, token);
  expect([back.table.status, back.board, back.seat]).toEqual(['paused', board, seat]);
  expect(back.received('log')).toEqual([[{ added: 4 }]]);
  expect(await back.clock()).toEqual({ time: 3000, running: false });
  expect(await back.ask('resume')).toEqual(OK);
  expect((await restarted.get(`/api/tables/${id}`)).body.status).toBe('playing');
});

test('a lobby is still a lobby', async () => {
  const { server, id, token } = await tallyLobby();
  const restarted = await server.restart();
  await restarted.sit(id, 'Third');
  expect(await (await restarted.connect(id, token)).ask('start')).toEqual(OK);
});

test('a table restored from a snapshot and later entries draws on where it was', async () => {
  const { server, id, token, host } = await tallyGame();
  const unbroken = (await startTwo(server)).host;
  for (const _ of range(210)) await host.play(ROLL, 'round 1');
  for (const _ of range(211)) await unbroken.play(ROLL, 'round 1');
  const query = 'select sequence from snapshots where table_id = ?';
  expect(inDatabase(server.dataDirectory, (all) => all.prepare(query).pluck().get(id))).toBe(200);
  const { board } = unbroken;

  const back = await (await server.restart()).connect(id, token);
  await back.ask('resume');
  await back.play(ROLL, 'round 1');
  expect(back.board).toEqual(board);
});

test('a save is opened without running its commands under the new rules', async () => {
  const { server, id, host } = await tallyGame();
  await host.play(add(4), 'round 1');
  const strict = { ...tally, apply: () => ({ code: 'no', message: 'Nothing is allowed now.' }) };
  const restarted = await server.restart({ games: [strict] });
  expect((await restarted.connect(id)).board.total).toBe(4);
});
