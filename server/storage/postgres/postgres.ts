import { type Kysely, sql } from 'kysely';
import type { Store } from '#server/table/journal/store.ts';

import { CHILD_TABLES, type Database, SITE_TABLES } from '../schema.ts';
import { sqlStore } from '../sql-store.ts';
import type { Write } from '../write.ts';
import { migratePostgres, setUpUnlessOlder } from './migration.ts';
import { connectPromptly, withPostgres } from './pools.ts';

/** With its claim and its leases a node has 9, so two and a backup fit PgBouncer's pool of 20. */
const STORE_CONNECTIONS = 5;
const GAME_TABLES = [
  'tables',
  ...CHILD_TABLES,
  ...SITE_TABLES.filter((name) => name !== 'secrets'),
];

function writeTo(database: Kysely<Database>): Write {
  return async (statements) => {
    const runOn = async (connection: Kysely<Database>): Promise<void> => {
      for (const statement of statements) await connection.executeQuery(statement.compile());
    };
    // A lone statement is whole by itself, and so takes one round trip.
    await (statements.length > 1 ? database.transaction().execute(runOn) : runOn(database));
  };
}

function storeOver(database: Kysely<Database>, url: string): Store {
  // Autovacuum would wait until a fifth of a table was dead.
  const vacuum = sql`vacuum (skip_locked) ${sql.join(GAME_TABLES.map((name) => sql.table(name)))}`;
  return {
    ...sqlStore(database, writeTo(database)),
    purge: () => withPostgres(url, async (patient) => void (await vacuum.execute(patient))),
  };
}

async function assertWritable(database: Kysely<Database>): Promise<void> {
  const { rows } = await sql<{ mode: string; role: string; denied: string | null }>`
    select current_setting('transaction_read_only') as mode, current_user as role, (
      select need || ' on ' || name
      from unnest(${[...GAME_TABLES, 'nodes', 'owners']}::text[]) as name,
        unnest(array['select', 'insert', 'update', 'delete']) as need
      where not has_table_privilege(name, need) limit 1
    ) as denied`.execute(database);
  for (const { mode, role, denied } of rows) {
    if (mode === 'on')
      throw new Error(
        'it is read-only. Name the primary, or turn default_transaction_read_only off',
      );
    if (denied) throw new Error(`the role ${role} lacks a right. Grant it ${denied}`);
  }
}

/** For a server. It is tried through the very connections that play will use. */
export async function openPostgresStore(url: string): Promise<Store> {
  await migratePostgres(url);
  const database = connectPromptly(url, STORE_CONNECTIONS);
  try {
    await assertWritable(database);
    return storeOver(database, url);
  } catch (error) {
    await database.destroy();
    throw error;
  }
}

/** For a command that may run beside a server. */
export async function visitPostgresStore(url: string): Promise<Store> {
  await setUpUnlessOlder(url);
  return storeOver(connectPromptly(url, 1), url);
}
