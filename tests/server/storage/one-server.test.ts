import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { migrate } from '#server/storage/migrations/index.ts';
import { withPostgres } from '#server/storage/postgres/pools.ts';
import { lockDirectory } from '#server/storage/sqlite/directory-lock.ts';
import { lastMigrationOf } from '#server/storage/version.ts';
import { thawed } from '#tests/saves/frozen.ts';
import { bundledCommand, expectOneLine } from '#tests/server/commands/command.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { testWith } from '#tests/support/programs.ts';
import { POSTGRES, postgresOfThisFile, query } from '#tests/support/services/postgres.ts';
import { REDIS, startRedis } from '#tests/support/services/redis.ts';
import { inDatabase } from '#tests/support/tally-table.ts';

const [{ run, serve }, newDatabase] = [bundledCommand(), postgresOfThisFile()];
const TAKEN = 'another server is using it';

test('a second server on one directory is refused, but not once the first is dead', async () => {
  const flags = ['--data-dir', tempFolder()];
  const first = await serve(flags);
  expectOneLine(await run(flags), flags[1], TAKEN);
  const { id } = await first.api.createTable();
  await first.stop('SIGKILL');
  expect((await (await serve(flags)).api.get(`/api/tables/${id}`)).status).toBe(200);
});

test('nothing migrates SQLite under an older server', async () => {
  const directory = tempFolder();
  const [flags, path] = [['--data-dir', directory], join(directory, 'virus-lab.sqlite')];
  writeFileSync(path, thawed('virus-lab.sqlite'));
  const lock = lockDirectory(directory);
  onTestFinished(() => void lock.close());
  expectOneLine(await run(flags), TAKEN);
  expect(readFileSync(path).equals(thawed('virus-lab.sqlite'))).toBe(true);
  expectOneLine(await run(['tables', ...flags]), 'an older server is using it');
  const made = (database) => database.prepare('select name from kysely_migration').pluck().all();
  expect(inDatabase(directory, made)).not.toContain('006-list-tables-by-player');
});

testWith(POSTGRES)(
  'only a server upgrades PostgreSQL, where an older one cannot be seen',
  async () => {
    const { url } = await newDatabase();
    const [variables, backup] = [{ DATABASE_URL: url }, join(tempFolder(), 'backup')];
    writeFileSync(backup, thawed('virus-lab.sqlite', '0.3.0'));
    await withPostgres(url, (database) => migrate(database, '005-lease-tables-to-nodes'));
    for (const result of await Promise.all([
      run(['tables'], variables),
      run(['restore', backup], variables),
    ]))
      expectOneLine(result, 'an older version has used it');
    expect(await withPostgres(url, lastMigrationOf)).toBe('005-lease-tables-to-nodes');
  },
);

testWith(POSTGRES, REDIS)(
  'a lone server keeps PostgreSQL to itself, also through a restart, and holds back no vacuum',
  async () => {
    const { url, service } = await newDatabase();
    const [lone, REDIS_URL] = [{ DATABASE_URL: url }, (await startRedis()).url];
    const { api } = await serve([], lone);
    await service.stop();
    await service.start();
    const holders = `select backend_xid, backend_xmin from pg_stat_activity join pg_locks using (pid)
      where locktype = 'advisory' and datname = current_database()`;
    const harmless = [{ backend_xid: null, backend_xmin: null }];
    await vi.waitFor(async () => expect(await query(url, holders)).toEqual(harmless), 60_000);

    for (const result of await Promise.all([run([], lone), run([], { ...lone, REDIS_URL })]))
      expectOneLine(result, 'DATABASE_URL', TAKEN);
    const { id } = await api.createTable();
    expect((await run(['tables', 'delete', id], lone)).code).toBe(0);
    const vacuums = "select vacuum_count::int from pg_stat_user_tables where relname = 'snapshots'";
    expect(await query(url, vacuums)).toEqual([{ vacuum_count: 1 }]);
  },
);

testWith(POSTGRES)(
  'a frozen or a killed server gives PostgreSQL up, and ends if it wakes',
  async () => {
    const variables = { DATABASE_URL: (await newDatabase()).url };
    await (await serve([], variables)).stop('SIGKILL');
    const frozen = await serve([], variables);
    frozen.child.kill('SIGSTOP');
    const { api } = await serve([], variables);
    expect(await frozen.stop('SIGCONT')).toBe(1);
    expect(await frozen.log).toMatch(new RegExp(`^error: .*${TAKEN}.*\n$`, 'm'));
    await api.createTable();
  },
);
