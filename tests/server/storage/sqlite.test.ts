import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { restore } from '#server/storage/sqlite/backup.ts';
import { DATABASE_FILE, openSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { runSql, tallyGame } from '#tests/support/tally-table.ts';
import { entry, record, snapshot, summary } from './samples.ts';

async function open(directory = tempFolder()) {
  const store = await openSqliteStore(directory);
  onTestFinished(() => store.close());
  return store;
}

test('of entries that share a commit, only the one at fault is refused', async () => {
  const store = await open();
  for (const id of ['A', 'B', 'C']) await store.create(record(id), summary, snapshot(0), 0);
  await store.append('B', entry(1), {});
  const results = await Promise.allSettled(
    ['A', 'B', 'C'].map((id) => store.append(id, entry(1), {})),
  );
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await store.entriesAfter('A', 0)).toEqual([entry(1)]);
  expect(await store.entriesAfter('C', 0)).toEqual([entry(1)]);
});

test('entries that share a commit wait for a locked database once, not once each', async () => {
  const directory = tempFolder();
  const store = await open(directory);
  const ids = ['A', 'B', 'C'];
  for (const id of ids) await store.create(record(id), summary, snapshot(0), 0);
  const appendAll = () => Promise.allSettled(ids.map((id) => store.append(id, entry(1), {})));
  const other = new Sqlite(join(directory, DATABASE_FILE));
  other.exec('begin immediate');
  const errors = (await appendAll()).map(({ reason }) => reason);
  other.close();

  // Each attempt throws an error of its own.
  expect([...new Set(errors)].map((error) => error?.code)).toEqual(['SQLITE_BUSY']);
  expect((await appendAll()).map(({ status }) => status)).toEqual(ids.map(() => 'fulfilled'));
});

test('closing waits for the writes under way, and refuses later ones', async () => {
  const directory = tempFolder();
  const store = await open(directory);
  await store.create(record('A'), summary, snapshot(0), 0);
  const writing = store.append('A', entry(1), {});
  await store.close();
  expect(await (await open(directory)).entriesAfter('A', 0)).toEqual([entry(1)]);
  await writing;
  await expect(store.append('A', entry(2), {})).rejects.toThrow('closed');
});

test('if the thread that writes dies, what waited is refused and the next write is made', async () => {
  const [[worker], store] = await Promise.all([once(process, 'worker'), open()]);
  await store.create(record('A'), summary, snapshot(0), 0);
  void worker.terminate();
  await expect(store.append('A', entry(1), {})).rejects.toThrow('thread that writes ended');
  await store.append('A', entry(1), {});
  expect(await store.entriesAfter('A', 0)).toEqual([entry(1)]);
});

test.skipIf(process.platform === 'win32')('a new data directory is its owner’s alone', async () => {
  const directory = join(tempFolder(), 'new', 'data');
  await open(directory);
  expect(statSync(directory).mode & 0o777).toBe(0o700);
});

test('a file that is no database is refused and left as it was', async () => {
  const directory = tempFolder();
  const text = 'Somebody’s notes. '.repeat(20);
  writeFileSync(join(directory, DATABASE_FILE), text);
  await expect(openSqliteStore(directory)).rejects.toThrow('not a database');
  expect(readFileSync(join(directory, DATABASE_FILE), 'utf8')).toBe(text);
});

test('no file holds a seat token', async () => {
  const { server, id, token, guestToken } = await tallyGame();
  const files = readdirSync(server.dataDirectory).map((name) => join(server.dataDirectory, name));
  const stored = Buffer.concat(files.map((file) => readFileSync(file)));
  expect([id, token, guestToken].map((text) => stored.includes(text))).toEqual([
    true,
    false,
    false,
  ]);
});

test('a database from before the first release is neither opened nor restored, and stays as it is', async () => {
  const directory = tempFolder();
  const path = join(directory, DATABASE_FILE);
  await (await open(directory)).close();
  runSql({ dataDirectory: directory }, "delete from kysely_migration where name > '005'");
  const before = readFileSync(path);

  const cause = /before the first release.*004-keep-a-daily-secret.*0\.3\.0/;
  await expect(openSqliteStore(directory)).rejects.toThrow(cause);
  await expect(restore(path, tempFolder())).rejects.toThrow(cause);
  expect(readFileSync(path).equals(before)).toBe(true);
});
