// A server's claim is an advisory lock in a transaction that stays open, since that is all that a
// pooler keeps on one session. It has no snapshot and writes nothing, so it holds back no vacuum.
import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import { TIMEOUT_MS } from './pools.ts';

/** "VirusLab" in ASCII. */
const SERVER_LOCK = '6226633808587546978';
const BEAT_MS = 1000;
/** PostgreSQL ends the session of a holder that has been silent for this long. */
const LAPSE_MS = 4000;
const RETRY_MS = 200;

const TAKEN = 'another server is using it. Stop that one, or give all the same REDIS_URL';

/** The nodes of a cluster share a database with each other, and a lone server with nobody. */
export type Role = 'lone' | 'node';

/** Gives the connection that holds the lock, or nothing if another's claim has outlasted a lapse. */
async function lock(url: string, role: Role): Promise<pg.Client | undefined> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
  });
  // The next beat notices a lost connection.
  client.on('error', () => undefined);
  // To wait in the lock's queue would shut out the nodes that come later. And a statement with
  // parameters would keep its snapshot until the next.
  const attempt = `select pg_try_advisory_xact_lock${role === 'node' ? '_shared' : ''}(${SERVER_LOCK}) as held`;
  try {
    await client.connect();
    await client.query(`begin isolation level read committed;
      set local idle_in_transaction_session_timeout = ${LAPSE_MS}`);
    for (let waited = 0; waited <= LAPSE_MS + BEAT_MS; waited += RETRY_MS) {
      if ((await client.query<{ held: boolean }>(attempt)).rows[0]?.held) return client;
      await pause(RETRY_MS);
    }
  } catch (error) {
    client.connection.stream.destroy();
    throw error;
  }
  await client.end();
  return undefined;
}

/** Resolves when the connection is lost, and with it the lock. */
async function beat(client: pg.Client): Promise<void> {
  const isAnswered = () => client.query('select 1').then(Boolean, () => false);
  do await pause(BEAT_MS);
  while (await isAnswered());
  client.connection.stream.destroy();
}

/** For as long as PostgreSQL is away, nobody else can have the lock either. */
async function lockAgain(url: string, role: Role): Promise<pg.Client | undefined> {
  for (;;) {
    try {
      return await lock(url, role);
    } catch {
      await pause(RETRY_MS);
    }
  }
}

/** Holds the database until the process ends, unless another server takes it in an outage. */
export async function lockPostgres(
  url: string,
  role: Role,
  onLost: (error: Error) => void,
): Promise<void> {
  const first = await lock(url, role);
  if (!first) throw new Error(TAKEN);
  const hold = async (): Promise<void> => {
    for (let held: pg.Client | undefined = first; held; held = await lockAgain(url, role))
      await beat(held);
    onLost(new Error(TAKEN));
  };
  void hold();
}
