import { sql } from 'kysely';
import { describe, expect, onTestFinished } from 'vitest';
import { connectPromptly } from '#server/storage/postgres/pools.ts';
import { openPostgresStore } from '#server/storage/postgres/postgres.ts';
import { openSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import { pagesOfEntries } from '#server/table/journal/save.ts';
import { range } from '#shared/lists.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { testWith } from '#tests/support/programs.ts';
import { POSTGRES, postgresOfThisFile, query } from '#tests/support/services/postgres.ts';
import { inDatabase } from '#tests/support/tally-table.ts';
import { access, entry, record, snapshot, summary } from './samples.ts';

const newDatabase = postgresOfThisFile();

function closedAtTheEnd(store) {
  onTestFinished(() => store.close());
  return store;
}

async function inSqlite() {
  const directory = tempFolder();
  const jam = "create trigger jam before update on snapshots begin select raise(fail, 'jam'); end";
  return {
    open: () => openSqliteStore(directory).then(closedAtTheEnd),
    jamSnapshots: () => inDatabase(directory, (database) => database.exec(jam)),
  };
}

async function inPostgres() {
  const { url } = await newDatabase();
  return {
    open: () => openPostgresStore(url).then(closedAtTheEnd),
    jamSnapshots: () => query(url, 'alter table snapshots add constraint jam check (sequence = 0)'),
  };
}

describe.for([
  { name: 'SQLite', newPlace: inSqlite, test: testWith() },
  { name: 'PostgreSQL', newPlace: inPostgres, test: testWith(POSTGRES) },
])('$name', ({ newPlace, test }) => {
  test('a long game is whole wherever its archiving stops, and its last owner stays shut out', async () => {
    const store = await (await newPlace()).open();
    await store.create(record('A'), summary, snapshot(0), 0);
    const entries = range(1700).map((at) =>
      at === 900 ? { ...entry(at + 1), input: { kind: 'probe' } } : entry(at + 1),
    );
    await Promise.all(
      entries.map((one) =>
        store.append('A', one, one.sequence === 1700 ? { snapshot: snapshot(1700) } : {}),
      ),
    );
    const size = await store.journalSize('A');

    let stops = 0;
    for (let isDone = false; !isDone; stops += 2) {
      let pauses = 0;
      const dying = async () => pauses++ > stops && Promise.reject(new Error('killed'));
      isDone = await store.archive('A', 1, dying).catch(() => false);
      const read = [];
      for await (const page of pagesOfEntries(store, 'A', { migrations: [] }, 0))
        read.push(...page);
      expect(
        JSON.stringify(
          read.map(({ sequence, input, facts, patches }) => [sequence, input, facts, patches]),
        ),
      ).toBe(
        JSON.stringify(
          entries.map(({ sequence, input, facts, patches }) => [sequence, input, facts, patches]),
        ),
      );
      expect([await store.latestSnapshot('A'), await store.journalSize('A')]).toEqual([
        snapshot(1700),
        size,
      ]);
    }
    expect(stops).toBeGreaterThan(4);
    expect(await store.inventory('', 1)).toMatchObject([
      { isArchived: true, lastSavedAt: entries.at(-1).savedAt },
    ]);
    await expect(store.append('A', entry(901), {})).rejects.toThrow();
    await store.append('A', entry(1701), { snapshot: snapshot(1701) });
    expect([await store.entriesAfter('A', 1699), await store.latestSnapshot('A')]).toEqual([
      [entry(1700)],
      snapshot(1701),
    ]);
  });

  test('what is saved is there when the store is opened again', async () => {
    const { open } = await newPlace();
    const first = await open();
    const refusedEntry = { ...entry(3), refusal: { code: 'no', message: 'No.' } };
    const playing = { ...summary, status: 'playing' };
    await first.create(record('A'), summary, snapshot(0), 0);
    await first.append('A', entry(1), {});
    await first.append('A', entry(2), { summary: playing, snapshot: snapshot(2) });
    await first.append('A', refusedEntry, {});
    await first.close();

    const store = await open();
    expect(await store.find('A')).toEqual({ ...record('A'), ...playing });
    expect(await store.find('watch-A')).toEqual(await store.find('A'));
    expect(await store.find('B')).toBeUndefined();
    expect(await store.latestSnapshot('A')).toEqual(snapshot(2));
    expect(await store.entriesAfter('A', 1)).toEqual([entry(2), refusedEntry]);
  });

  test('two servers cannot both write one entry', async () => {
    const { open } = await newPlace();
    const [one, other] = [await open(), await open()];
    await one.create(record('A'), summary, snapshot(0), 0);
    await one.append('A', entry(1), {});
    await expect(other.append('A', { ...entry(1), facts: [] }, {})).rejects.toThrow(/unique/i);
    expect(await other.entriesAfter('A', 0)).toEqual([entry(1)]);
  });

  test('an entry, its summary and its snapshot are written together or not at all', async () => {
    const { open, jamSnapshots } = await newPlace();
    const store = await open();
    await store.create(record('A'), summary, snapshot(0), 0);
    await jamSnapshots();

    const also = { summary: { ...summary, status: 'ended' }, snapshot: snapshot(1) };
    await expect(store.append('A', entry(1), also)).rejects.toThrow('jam');
    expect(await store.entriesAfter('A', 0)).toEqual([]);
    expect((await store.find('A')).status).toBe('lobby');
  });

  test('the list leaves out unlisted and ended tables, and keeps to its limit', async () => {
    const store = await (await newPlace()).open();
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

  test('chat keeps its order and its text, and makes room by channel', async () => {
    const store = await (await newPlace()).open();
    await store.create(record('A'), summary, snapshot(0), 0);
    const line = (number, channel) => ({ number, channel, name: 'Zoë 🧪', text: `'); -- \\ $1 ?` });
    await store.appendChat('A', line(1, 'spectators'));
    await store.appendChat('A', line(1, 'players'));
    await store.appendChat('A', line(2, 'players'), 1);
    expect(await store.chatOf('A')).toEqual([line(1, 'spectators'), line(2, 'players')]);
  });

  test('any text and any moment come back as they were written', async () => {
    const store = await (await newPlace()).open();
    await store.create(record('A'), summary, snapshot(0), 0);
    const odd = {
      ...entry(1),
      savedAt: 1798230000000.123,
      input: { kind: 'command', id: '\0\ud800' },
    };
    await store.append('A', odd, {});
    expect(await store.entriesAfter('A', 0)).toEqual([odd]);
  });

  test('a seat has one code, which lapses', async () => {
    const store = await (await newPlace()).open();
    await store.create(record('A'), summary, snapshot(0), 0);
    const code = (codeHash) => ({
      codeHash,
      id: 'A',
      tokenHash: 'seat',
      expiresAt: 2 ** 41,
      byHost: true,
    });
    await store.saveTransfer(code('old'), 0);
    await store.saveTransfer(code('new'), 0);
    expect(await store.findTransfer('old', 0)).toBeUndefined();
    expect(await store.findTransfer('new', 2 ** 41 - 1)).toEqual(code('new'));
    expect(await store.findTransfer('new', 2 ** 41)).toBeUndefined();
  });

  test('a player’s tables follow the entries, and keep what the player has done with them', async () => {
    const store = await (await newPlace()).open();
    const player = (playerHash, more) => ({
      playerHash,
      tokenHash: 't',
      displaced: false,
      done: false,
      ...more,
    });
    const idsOf = async (playerHash) =>
      (await store.tablesOf(playerHash, 9)).map(({ table }) => table.id);
    for (const [now, id] of ['A', 'B', 'C'].entries())
      await store.create(record(id), summary, snapshot(0), now, [player('ada'), player('grace')]);
    await store.markOpened('ada', 'A', 2 ** 41);
    await store.hideTable('ada', 'B');
    await store.append('B', entry(1), { players: [player('ada'), player('alan')] });
    expect(await Promise.all(['ada', 'grace', 'alan'].map(idsOf))).toEqual([
      ['A', 'C'],
      ['C', 'A'],
      ['B'],
    ]);

    await store.append('B', entry(2), { players: [player('ada', { displaced: true })] });
    await store.append('C', entry(1), { players: [player('ada', { done: true })] });
    await store.delete('A');
    expect(await store.tablesOf('ada', 9)).toEqual([
      { table: { ...record('B'), ...summary }, tokenHash: 't', displaced: true, openedAt: 1 },
    ]);
    expect(await Promise.all(['A', 'watch-A', 'B'].map(store.wasDeleted))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('a journal’s size is what its appends said, with the refusals counted apart', async () => {
    const store = await (await newPlace()).open();
    await store.create(record('A'), summary, snapshot(0), 0);
    expect(await store.journalSize('A')).toEqual({ steps: 0, bytes: 0, refusals: 0 });
    const bytes = await store.append('A', { ...entry(1), facts: ['🧪'] }, {});
    await store.append('A', { ...entry(2), refusal: { code: 'no', message: 'No.' } }, {});
    expect(await store.journalSize('A')).toEqual({ steps: 1, bytes, refusals: 1 });
  });

  test('holdings come a page at a time, and a deleted table leaves nothing', async () => {
    const store = await (await newPlace()).open();
    for (const id of ['C', 'A', 'B']) await store.create(record(id), summary, snapshot(0), 1000);
    await store.append('B', entry(1), {});
    expect(await store.inventory('A', 2)).toMatchObject([
      { id: 'B', lastSavedAt: 5 },
      { id: 'C', lastSavedAt: 1000 },
    ]);
    expect([await store.delete('watch-B'), await store.delete('B')]).toEqual([true, false]);
    expect(await store.entriesAfter('B', 0)).toEqual([]);
    await expect(store.append('B', entry(2), {})).rejects.toThrow(/foreign key/i);
  });
});

testWith(POSTGRES)('a `begin` that PostgreSQL runs too late swallows no later write', async () => {
  const { url } = await newDatabase();
  const database = connectPromptly(url, 1, 1000);
  onTestFinished(() => database.destroy());
  const [{ pid }] = (await sql`select pg_backend_pid() as pid`.execute(database)).rows;
  process.kill(pid, 'SIGSTOP');
  const stalled = database.transaction().execute(async () => undefined);
  await expect(stalled.finally(() => process.kill(pid, 'SIGCONT'))).rejects.toThrow('in time');

  await sql`create table kept ()`.execute(database);
  expect(await query(url, 'select * from kept')).toEqual([]);
});
