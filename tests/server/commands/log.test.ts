import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { DATABASE_FILE } from '#server/storage/sqlite/sqlite.ts';
import { hashToken } from '#server/table/ids.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { inDatabase, OK, refused, runSql } from '#tests/support/tally-table.ts';
import { bundledCommand } from './command.ts';

const { serve } = bundledCommand();

test('the log of a whole spy game, and of faults around it, is JSON with no secret in it', async () => {
  const dataDirectory = tempFolder();
  const flags = ['--data-dir', dataDirectory];
  const first = await serve(flags);
  const { api } = first;
  const table = await api.createTable({ options: { spy: true }, botPace: 'instant' });
  const { id, watchId, token } = table;
  const host = await api.connect(id, token);
  for (const type of ['addBot', 'addBot']) expect(await host.ask(type)).toEqual(OK);
  const { code } = (await api.post(`/api/tables/${id}/transfers`, { token })).body;

  // The writes that fail here hold the roles, the decks, a token's hash and the invitation.
  const locker = new Sqlite(join(dataDirectory, DATABASE_FILE));
  locker.exec('begin immediate');
  expect(await host.ask('start')).toEqual(refused('storeDown'));
  expect(await host.say(token)).toEqual(refused('storeDown'));
  expect((await api.post(`/api/tables/${id}/transfers`, { token })).status).toBe(503);
  locker.close();

  const headers = { 'content-type': 'application/json' };
  await api.send(`/api/tables/${id}/connections`, { method: 'POST', headers, body: `"${token}` });
  await api.get(`/api/tables/${id}/%E0?token=${token}`);
  await host.room.request('say', new Map([[{ token }, id]])).catch(() => undefined);
  for (const type of ['standIn', 'start']) expect(await host.ask(type)).toEqual(OK);
  await host.until(() => host.room.state.table.status === 'ended');
  await first.stop('SIGTERM');

  runSql(
    { dataDirectory },
    `update journal set patches = patches || ' ' where patches like '%roles%'`,
  );
  const second = await serve(flags);
  expect((await second.api.post(`/api/tables/${id}/connections`, { token })).status).toBe(409);
  expect((await second.api.get(`/api/tables/${id}/replay`)).status).toBe(409);
  await second.stop('SIGTERM');

  const log = (await first.log) + (await second.log);
  const lines = log
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ msg: 'storeDown', table: watchId }));
  expect(lines.filter(({ game }) => game)).toMatchObject(
    ['table made', 'game started', 'game ended'].map((msg) => ({
      msg,
      table: watchId,
      game: 'virus',
    })),
  );
  expect(lines).toContainEqual(expect.objectContaining({ msg: 'damagedSave', table: watchId }));
  expect(lines).toContainEqual(expect.objectContaining({ msg: 'request failed' }));
  const seed = inDatabase(dataDirectory, (all) =>
    all.prepare('select seed from tables').pluck().get(),
  );
  for (const secret of [token, hashToken(token), seed, id, code]) expect(log).not.toContain(secret);
  expect(log).not.toMatch(/\b(spy|loyal|roles?|clues?|hiddenClues|vault|Buffer)\b/);
});
