import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DATABASE_FILE, openSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import { range } from '#shared/lists.ts';
import { thawed, VERSIONS } from '#tests/saves/frozen.ts';
import { bundledCommand } from '#tests/server/commands/command.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { inDatabase, OK, runSql, tallyServer } from '#tests/support/tally-table.ts';
import { entry, record, snapshot, summary } from './samples.ts';

const command = bundledCommand();

async function open(directory: string, timeout?: number) {
  const store = await openSqliteStore(directory, timeout);
  onTestFinished(() => store.close());
  return store;
}

/** Those of the texts that any file of the directory holds. */
function readable(directory: string, texts: string[]): string[] {
  const all = Buffer.concat(
    readdirSync(directory).map((one) => readFileSync(join(directory, one))),
  );
  return texts.filter((text) => all.includes(text));
}

const sizeOf = (directory) => statSync(join(directory, DATABASE_FILE)).size;
const checked = (directory) =>
  inDatabase(directory, (database) => database.pragma('integrity_check', { simple: true }));

test('of tables that lie interleaved, round after round of deletions leaves no word and spoils no other', async () => {
  const directory = tempFolder();
  // The second stands for a running server.
  const [store, other] = [await open(directory), await open(directory)];
  const random = openStream(seedFrom('purge'), 'rows', {});
  const nameOf = (id) => `<name of ${id}>`;
  const padded = (id, most) => `${nameOf(id)}${'.'.repeat(random.below(most))}${nameOf(id)}`;
  const live = range(60).map((number) => `T${number}`);
  let sequence = 0;
  const playAll = () => {
    sequence += 1;
    const line = (id) => ({
      number: sequence,
      channel: 'players',
      name: '',
      text: padded(id, 200),
    });
    const writes = live.flatMap((id) => [
      other.append(
        id,
        { ...entry(sequence), facts: [padded(id, 900)] },
        {
          summary: { ...summary, seats: [{ name: padded(id, 300) }] },
          snapshot: { ...snapshot(sequence), state: padded(id, 6000) },
        },
      ),
      other.appendChat(id, line(id), sequence > 10 ? sequence - 10 : undefined),
    ]);
    return Promise.all(writes);
  };
  await Promise.all(live.map((id) => other.create(record(id), summary, snapshot(0), 0)));
  while (sequence < 60) await playAll();
  await store.purge();
  const full = sizeOf(directory);

  const gone = [];
  for (const round of range(8)) {
    const doomed = range(7).map(() => live.splice(random.below(live.length), 1)[0]);
    const deleter = round % 2 ? store : other;
    await Promise.all(doomed.map((id) => deleter.delete(id)));
    gone.push(...doomed.map(nameOf));
    await Promise.all([deleter.purge(), playAll()]);
    await playAll();
    expect(readable(directory, gone)).toEqual([]);
  }
  expect(sizeOf(directory)).toBeLessThan(full / 3);
  expect(readable(directory, live.map(nameOf))).toHaveLength(4);
  for (const id of live) expect(await store.entriesAfter(id, 0)).toHaveLength(sequence);
  expect(checked(directory)).toBe('ok');
});

test('a leftover does not come back from the cache of a connection that had read it', async () => {
  const directory = tempFolder();
  const path = join(directory, DATABASE_FILE);
  const first = await open(directory);
  await first.create(record('A'), summary, snapshot(0), 0);
  await first.append('A', entry(1), {});
  await first.close();
  const query = "select pgoffset from dbstat where name = 'journal'";
  const page = inDatabase(directory, (database) => database.prepare(query).pluck().get());
  for (const [at, isOwnCache] of [true, false].entries()) {
    const bytes = readFileSync(path);
    bytes.write('Left over', page + 100);
    writeFileSync(path, bytes);
    const [writer, other] = [await open(directory), await open(directory)];
    await writer.append('A', entry(2 + 2 * at), {});
    await (isOwnCache ? writer : other).purge();
    await writer.append('A', entry(3 + 2 * at), {});
    expect(readable(directory, ['Left over'])).toEqual([]);
    for (const store of [writer, other]) await store.close();
  }
});

// Later versions leave nothing behind to be found at the start.
test.for(VERSIONS.filter((version) => version < '0.4'))(
  'a database of %s loses what it had deleted, and then all that is deleted',
  async (version) => {
    const directory = tempFolder();
    writeFileSync(join(directory, DATABASE_FILE), thawed(DATABASE_FILE, version));
    const line =
      "insert into chat select id, 99, 'players', 'Eve', 'Said long ago', 99 from tables";
    runSql({ dataDirectory: directory }, `${line}; delete from chat where position = 99`);
    expect(readable(directory, ['Said long ago'])).toHaveLength(1);
    const store = await open(directory);
    expect(readable(directory, ['Said long ago'])).toEqual([]);

    const inventory = await store.inventory('', 99);
    const tables = await Promise.all(inventory.map(({ id }) => store.find(id)));
    const names = tables.flatMap(({ seats }) => seats.map(({ name }) => `"${name}"`));
    expect(readable(directory, ['Good luck'])).toHaveLength(1);
    const full = sizeOf(directory);
    for (const { id, watchId } of tables) {
      // That is how its row begins.
      expect(readable(directory, [id + watchId])).toHaveLength(1);
      await store.delete(id);
      await store.purge();
      expect(readable(directory, [id + watchId])).toEqual([]);
    }
    expect(readable(directory, [...names, 'Good luck'])).toEqual([]);
    const unused = tempFolder();
    await (await openSqliteStore(unused)).close();
    const empty = statSync(join(unused, DATABASE_FILE)).size;
    expect([sizeOf(directory) - empty < (full - empty) / 10, checked(directory)]).toEqual([
      true,
      'ok',
    ]);
  },
);

test('`tables delete` leaves no name or chat line, while the server plays on', async () => {
  const directory = tempFolder();
  const { api } = await command.serve(['--data-dir', directory]);
  const talk = async (name, text) => {
    const { id, token } = await api.createTable({ name });
    const host = await api.connect(id, token);
    expect([await host.ask('start'), await host.say(text)]).toEqual([OK, OK]);
    return { id, host };
  };
  const words = ['Hildegard', 'My address is', 'Bartholomew', 'Nice weather'];
  const [deleted, kept] = [await talk(words[0], words[1]), await talk(words[2], words[3])];
  expect((await command.run(['tables', 'delete', deleted.id, '--data-dir', directory])).code).toBe(
    0,
  );
  expect(await kept.host.say('Still here')).toEqual(OK);
  expect(readable(directory, words)).toEqual(words.slice(2));
});

test('a sweep leaves no name, and a purge that failed is made up for an hour later', async () => {
  const { server, wall } = await tallyServer();
  await server.createTable({ game: 'tally', name: 'Hildegard' });
  await server.close();
  wall.advance(8 * 24 * 3_600_000);
  const purges = [];
  const wrapStore = (store) => ({
    ...store,
    purge() {
      purges.push(purges.length === 0 ? Promise.reject(new Error('In use')) : store.purge());
      return purges.at(-1);
    },
  });
  const { logged, dataDirectory } = await server.restart({ retention: { lobby: 7 }, wrapStore });
  await vi.waitFor(() => expect(logged).toMatchObject([{ msg: 'retention failed' }]), 60_000);
  expect(readable(dataDirectory, ['Hildegard'])).toHaveLength(1);
  wall.advance(3_600_000);
  await vi.waitUntil(() => purges.length === 2, 60_000);
  await purges[1];
  expect(readable(dataDirectory, ['Hildegard'])).toEqual([]);
});

test('a purge that a long reader holds up says so, and commits go on meanwhile', async () => {
  const directory = tempFolder();
  const store = await open(directory, 50);
  for (const id of ['A', 'B']) await store.create(record(id), summary, snapshot(0), 0);
  const reader = new Sqlite(join(directory, DATABASE_FILE));
  reader.exec('begin; select * from tables');
  await store.delete('A');
  const failing = expect(store.purge()).rejects.toThrow('in use');
  await store.append('B', entry(1), {});
  await failing;
  reader.close();
  await store.purge();
  expect(readable(directory, ['watch-A', 'watch-B'])).toEqual(['watch-B']);
});
