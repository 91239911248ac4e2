import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Store } from '#server/table/store.ts';
import { migrate } from './migrations/index.ts';
import type { Database } from './schema.ts';
import { sqlStore } from './sql-store.ts';
import { inTransaction } from './write.ts';

/** A server refuses a command rather than keep its table waiting on a database that has gone silent. */
const PATIENCE_MS = 3000;
const STORE_CONNECTIONS = 10;

function poolOf(url: string, settings: pg.PoolConfig = {}): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    ...settings,
  });
  // A lost connection fails its query, and the pool opens another. Unheard, it would end the process.
  const ignore = (): void => undefined;
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

function over(pool: pg.Pool): Kysely<Database> {
  return new Kysely<Database>({ dialect: new PostgresDialect({ pool }) });
}

/**
 * For a server's own use. A connection that keeps it waiting is cut. pg's `query_timeout` would
 * put it back in the pool, where a `begin` that ran late swallows every write that follows.
 */
export function connectPromptly(
  url: string,
  max: number,
  patience = PATIENCE_MS,
): Kysely<Database> {
  // A frozen server must not hold its locks against the node that takes over.
  const limits = {
    statement_timeout: PATIENCE_MS,
    idle_in_transaction_session_timeout: PATIENCE_MS,
  };
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  const cut = ({ connection }: pg.PoolClient) =>
    connection.stream.destroy(new Error('PostgreSQL did not answer in time'));
  return over(
    poolOf(url, { ...limits, max })
      .on('acquire', (client) => timers.set(client, setTimeout(cut, patience, client)))
      .on('release', (_error, client) => clearTimeout(timers.get(client))),
  );
}

/** For work that may take long, such as a migration or a backup. */
export async function withPostgres<Result>(
  url: string,
  work: (database: Kysely<Database>) => Promise<Result>,
): Promise<Result> {
  const database = over(poolOf(url));
  try {
    return await work(database);
  } finally {
    await database.destroy();
  }
}

/** Nodes that start together take turns to migrate. */
export async function openPostgresStore(url: string): Promise<Store> {
  await withPostgres(url, (database) => migrate(database));
  const database = connectPromptly(url, STORE_CONNECTIONS);
  return sqlStore(database, inTransaction(database));
}
