import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Store } from '#server/table/store.ts';
import { migrate } from './migrations/index.ts';
import type { Database } from './schema.ts';
import { sqlStore } from './sql-store.ts';

/** A server refuses a command rather than keep its table waiting on a database that has gone silent. */
const PATIENCE_MS = 3000;

/** For a server's own use. A frozen one must not hold its locks against the node that takes over. */
export const PROMPT: pg.PoolConfig = {
  query_timeout: PATIENCE_MS,
  statement_timeout: PATIENCE_MS,
  idle_in_transaction_session_timeout: PATIENCE_MS,
};

export function connectPostgres(url: string, settings: pg.PoolConfig = {}): Kysely<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    ...settings,
  });
  // A lost connection fails its query, and the pool opens another. Unheard, it would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new Kysely<Database>({ dialect: new PostgresDialect({ pool }) });
}

/** For work that may take long, such as a migration or a backup. */
export async function withPostgres<Result>(
  url: string,
  work: (database: Kysely<Database>) => Promise<Result>,
): Promise<Result> {
  const database = connectPostgres(url);
  try {
    return await work(database);
  } finally {
    await database.destroy();
  }
}

/** Nodes that start together take turns to migrate. */
export async function openPostgresStore(url: string): Promise<Store> {
  await withPostgres(url, (database) => migrate(database));
  return sqlStore(connectPostgres(url, PROMPT));
}
