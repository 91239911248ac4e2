import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
} from 'kysely';
import { migrate } from '../migrations/index.ts';
import type { Database } from '../schema.ts';
import { LATEST_MIGRATION, lastMigrationOf } from '../version.ts';
import { poolOf, withPostgres } from './pools.ts';

/** Kysely's own number, so that nodes of earlier versions take their turns too. */
const MIGRATION_LOCK = '3853314791062309107';

/** Kysely locks for the session, and behind a pooler would unlock another one, or none. */
class Adapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

/** The lock is instead part of the one transaction in which all migrations run. */
class Driver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await super.beginTransaction(connection, { isolationLevel: 'read committed' });
    await connection.executeQuery(
      CompiledQuery.raw(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`),
    );
  }
}

/** Nodes that start together take turns. */
export async function migratePostgres(url: string): Promise<void> {
  const pool = poolOf(url);
  const dialect = Object.assign(new PostgresDialect({ pool }), {
    createDriver: () => new Driver({ pool }),
    createAdapter: () => new Adapter(),
  });
  const database = new Kysely<Database>({ dialect });
  await migrate(database).finally(() => database.destroy());
}

/**
 * For a command other than `serve`. It sets up an empty database, but upgrades none: an older
 * server may be using it, and not every version holds a lock that would tell.
 */
export async function setUpUnlessOlder(url: string): Promise<void> {
  const last = await withPostgres(url, lastMigrationOf);
  if (last === undefined) await migratePostgres(url);
  else if (last !== LATEST_MIGRATION)
    throw new Error(
      'an older version has used it, and may still. Start this version’s server on it first',
    );
}
