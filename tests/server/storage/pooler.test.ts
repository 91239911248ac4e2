import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, vi } from 'vitest';
import { connectPromptly } from '#server/storage/postgres/pools.ts';
import { openPostgresStore } from '#server/storage/postgres/postgres.ts';
import { range } from '#shared/lists.ts';
import { thawed } from '#tests/saves/frozen.ts';
import { bundledCommand, unusualIn } from '#tests/server/commands/command.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { testWith } from '#tests/support/programs.ts';
import { PGBOUNCER, startPgBouncer } from '#tests/support/services/pgbouncer.ts';
import { POSTGRES, postgresOfThisFile, query } from '#tests/support/services/postgres.ts';
import { REDIS, startRedis } from '#tests/support/services/redis.ts';
import { OK } from '#tests/support/tally-table.ts';
import { entry, record, snapshot, summary } from './samples.ts';

const [{ run, serve }, newDatabase] = [bundledCommand(), postgresOfThisFile()];
const test = testWith(POSTGRES, PGBOUNCER, REDIS);

async function clientOf(url: string) {
  const client = new pg.Client(url);
  onTestFinished(() => client.end());
  await client.connect();
  return client;
}

describe.for(['session', 'transaction'])('behind PgBouncer in %s mode', (mode) => {
  async function pooled() {
    const { url: direct } = await newDatabase();
    return { direct, url: await startPgBouncer(direct, mode) };
  }

  test('two nodes migrate and play under load, with room left for a restore and a backup', async () => {
    const [{ url }, redis, folder] = [await pooled(), await startRedis(), tempFolder()];
    const variables = { DATABASE_URL: url, REDIS_URL: redis.url, RATE_LIMIT: 'off' };
    const nodes = await Promise.all([serve([], variables), serve([], variables)]);
    writeFileSync(join(folder, 'old'), thawed('virus-lab.sqlite'));
    expect((await run(['restore', join(folder, 'old')], variables)).stdout).toContain('12 tables');

    // This fills every pool of both nodes.
    await Promise.all(range(40).map((at) => nodes[at % 2].api.createTable()));
    expect((await run(['backup', join(folder, 'new')], variables)).stdout).toContain('52 tables');
    const { id, tokens } = JSON.parse(thawed('tables.json'))['spy mid-clock'];
    expect(await (await nodes[0].api.connect(id, tokens[0])).ask('resume')).toEqual(OK);
    for (const { stop, log } of nodes)
      expect([await stop('SIGTERM'), unusualIn(await log)]).toEqual([0, []]);
  });

  test('PostgreSQL itself ends a write that waits and a transaction that idles, and no setting leaks', async () => {
    const { url, direct } = await pooled();
    const [store, database] = [await openPostgresStore(url), connectPromptly(url, 1, 60_000)];
    onTestFinished(() => Promise.all([store.close(), database.destroy()]));
    await store.create(record('A'), summary, snapshot(0), 0);
    const locker = await clientOf(direct);
    await locker.query('begin; lock table journal');

    const idlers = "select 1 from pg_stat_activity where query = 'select 42'";
    const idling = database.transaction().execute(async (all) => {
      await sql`select 42`.execute(all);
      await vi.waitFor(async () => expect(await query(direct, idlers)).toEqual([]), 60_000);
    });
    const writes = [store.append('A', entry(1), {}), store.append('A', entry(2), { summary })];
    const reasons = (await Promise.allSettled([...writes, idling])).map(({ reason }) => reason);
    const cancelled = { message: expect.stringMatching(/statement timeout|in time/) };
    expect(reasons).toMatchObject([
      cancelled,
      cancelled,
      { message: expect.stringMatching(/onnection/) },
    ]);
    // On a slow machine our own patience may end first. PostgreSQL must give up all the same.
    const waiters = 'select 1 from pg_locks where not granted';
    await vi.waitFor(async () => expect(await query(direct, waiters)).toEqual([]), 60_000);
    await locker.query('commit');
    expect(await store.entriesAfter('A', 0)).toEqual([]);

    const changed =
      "select name from pg_settings where name like '%timeout' and source = 'session'";
    expect(await query(url, changed)).toEqual([]);
  });
});

test('servers that migrate together through a pooler leave no lock on its sessions', async () => {
  const { url: direct } = await newDatabase();
  const url = await startPgBouncer(direct, 'transaction');
  for (const store of await Promise.all(range(6).map(() => openPostgresStore(url))))
    await store.close();
  expect(await query(direct, "select 1 from pg_locks where locktype = 'advisory'")).toEqual([]);
});
