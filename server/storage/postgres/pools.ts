// A pooler may run each transaction on another session, and refuses most start-up parameters.
// So nothing here sets anything for longer than a transaction.
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Database } from '../schema.ts';

/** A server refuses a command rather than keep its table waiting on a database that has gone silent. */
export const TIMEOUT_MS = 3000;

/**
 * PostgreSQL gives up on a statement before we give up on PostgreSQL, so that a refused write does
 * not land later. And a frozen server must not hold its locks against the node that takes over.
 */
const LIMITS = `set local statement_timeout = ${TIMEOUT_MS - 500};
  set local idle_in_transaction_session_timeout = ${TIMEOUT_MS}`;

export function poolOf(url: string, settings: pg.PoolConfig = {}): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    keepAlive: true,
    ...settings,
  });
  // A lost connection fails its query, and the pool opens another. Unheard, it would end the process.
  const ignore = (): void => undefined;
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

function over(pool: PostgresPool): Kysely<Database> {
  return new Kysely<Database>({ dialect: new PostgresDialect({ pool }) });
}

/** Runs every statement under the limits. A lone one gets a transaction, in the same round trip. */
function limited(client: pg.PoolClient): PostgresPoolClient {
  let inTransaction = false;
  const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
    if (inTransaction) {
      inTransaction = text !== 'commit' && text !== 'rollback';
      return client.query(text, values);
    }
    if (/^(begin|start transaction)\b/.test(text)) {
      inTransaction = true;
      return (await Promise.all([client.query(text), client.query(LIMITS)]))[0];
    }
    const sent = [
      client.query(`begin; ${LIMITS}`),
      client.query(text, values),
      client.query('commit'),
    ] as const;
    // The connection is not free until the last is answered, even if an earlier one has failed.
    await Promise.allSettled(sent);
    return (await Promise.all(sent))[1];
  };
  // Kysely's type also has a form of `query` for cursors, which we do not use.
  return { query, release: client.release } as unknown as PostgresPoolClient;
}

/**
 * For a server's own use. A connection that keeps it waiting is cut. pg's `query_timeout` would
 * put it back in the pool, where a `begin` that ran late swallows every write that follows.
 */
export function connectPromptly(url: string, max: number, timeout = TIMEOUT_MS): Kysely<Database> {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  const cut = ({ connection }: pg.PoolClient) =>
    connection.stream.destroy(new Error('PostgreSQL did not answer in time'));
  const pool = poolOf(url, { max, pipeline: true })
    .on('acquire', (client) => timers.set(client, setTimeout(cut, timeout, client)))
    .on('release', (_error, client) => clearTimeout(timers.get(client)));
  return over({ connect: async () => limited(await pool.connect()), end: () => pool.end() });
}

/** For work that may take long, such as a backup. */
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
