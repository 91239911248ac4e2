import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASE_FILE, openSqliteStore } from '#server/storage/sqlite.ts';
import { seedFrom } from '#server/table/random.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { inDatabase, tallyGame } from '#tests/support/tally-table.ts';

const record = (id) => ({ id, watchId: `watch-${id}`, game: 'tally', seed: seedFrom(id) });
const access = { listed: true, locked: false, spectatorLimit: 9 };
const seats = [{ name: 'Zoë 🧪', bot: false, avatar: 2 }];
const summary = { status: 'lobby', options: { level: 2 }, access, seats };
const snapshot = (sequence) => ({ sequence, version: 1, state: { at: sequence } });
const entry = (sequence) => ({
  sequence,
  version: 1,
  time: 2 ** 33 + sequence,
  savedAt: 5,
  input: { kind: 'time' },
  facts: [{ fact: 'psst', audience: [1] }],
  patches: [{ op: 'replace', path: ['at'], value: sequence }],
});

async function open(directory = tempFolder()) {
  const store = await openSqliteStore(directory);
  onTestFinished(() => store.close());
  return store;
}

test('what is saved is there when the store is opened again', async () => {
  const directory = tempFolder();
  const first = await open(directory);
  const refusedEntry = { ...entry(3), refusal: { code: 'no', message: 'No.' } };
  const playing = { ...summary, status: 'playing' };
  await first.create(record('A'), summary, snapshot(0), 0);
  await first.append('A', entry(1), {});
  await first.append('A', entry(2), { summary: playing, snapshot: snapshot(2) });
  await first.append('A', refusedEntry, {});
  await first.close();

  const store = await open(directory);
  expect(await store.find('A')).toEqual({ ...record('A'), ...playing });
  expect(await store.find('watch-A')).toEqual(await store.find('A'));
  expect(await store.find('B')).toBeUndefined();
  expect(await store.latestSnapshot('A')).toEqual(snapshot(2));
  expect(await store.entriesAfter('A', 1)).toEqual([entry(2), refusedEntry]);
});

test('two servers cannot both write one entry', async () => {
  const directory = tempFolder();
  const [one, other] = [await open(directory), await open(directory)];
  await one.create(record('A'), summary, snapshot(0), 0);
  await one.append('A', entry(1), {});
  await expect(other.append('A', { ...entry(1), facts: [] }, {})).rejects.toThrow(/UNIQUE/);
  expect(await other.entriesAfter('A', 0)).toEqual([entry(1)]);
});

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

test('an entry, its summary and its snapshot are written together or not at all', async () => {
  const directory = tempFolder();
  const store = await open(directory);
  await store.create(record('A'), summary, snapshot(0), 0);
  const jam = "create trigger jam before update on snapshots begin select raise(fail, 'jam'); end";
  inDatabase(directory, (database) => database.exec(jam));

  const also = { summary: { ...summary, status: 'ended' }, snapshot: snapshot(1) };
  await expect(store.append('A', entry(1), also)).rejects.toThrow('jam');
  expect(await store.entriesAfter('A', 0)).toEqual([]);
  expect((await store.find('A')).status).toBe('lobby');
});

test('the list leaves out unlisted and ended tables, and keeps to its limit', async () => {
  const store = await open();
  const kinds = {
    A: {},
    B: { access: { ...access, listed: false } },
    C: { status: 'ended' },
    D: { status: 'paused' },
  };
  for (const [id, kind] of Object.entries(kinds)) {
    await store.create(record(id), { ...summary, ...kind }, snapshot(0), 0);
  }
  expect((await store.listed(9)).map(({ id }) => id).sort()).toEqual(['A', 'D']);
  expect(await store.listed(1)).toHaveLength(1);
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

test('a database of the first version is migrated whole: chat keeps its order, and rows get checksums', async () => {
  const directory = tempFolder();
  const first = await open(directory);
  await first.create(record('A'), summary, snapshot(0), 0);
  await first.append('A', entry(1), {});
  await first.close();
  const asItWas = `
    alter table journal drop column saved_at;
    alter table journal drop column checksum;
    alter table snapshots drop column checksum;
    alter table chat drop column number;
    alter table chat rename column position to number;
    drop table secrets;
    delete from kysely_migration where name > '002';
    insert into chat values ('A', 1, 'spectators', 'Eve', 'Psst'), ('A', 2, 'players', 'Ada', 'Hi')`;
  inDatabase(directory, (database) => database.exec(asItWas));

  const store = await open(directory);
  await store.appendChat('A', { number: 2, channel: 'spectators', name: 'Eve', text: 'Hush' });
  const lines = (await store.chatOf('A')).map(({ number, text }) => `${number} ${text}`);
  expect(lines).toEqual(['1 Psst', '2 Hi', '2 Hush']);
  expect(await store.latestSnapshot('A')).toEqual(snapshot(0));
  expect(await store.entriesAfter('A', 0)).toEqual([{ ...entry(1), savedAt: expect.any(Number) }]);
});
