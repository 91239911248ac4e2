import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, Migrator, SqliteDialect } from 'kysely';
import type { Store } from '#server/table/store.ts';
import { type Database, MIGRATIONS } from './schema.ts';
import { sqlStore } from './sql-store.ts';

export const DATABASE_FILE = 'virus-lab.sqlite';

/** Opens the database in a data directory, making either if need be. */
export async function openSqliteStore(directory: string): Promise<Store> {
  // The database holds every table's seed, so the directory is for its owner alone.
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  // The driver blocks while it waits for a lock, and with it every table, so it waits briefly.
  const file = new Sqlite(join(directory, DATABASE_FILE), { timeout: 200 });
  // A commit survives the death of the process. A power cut may lose the last few.
  file.pragma('journal_mode = WAL');
  file.pragma('synchronous = NORMAL');

  const database = new Kysely<Database>({ dialect: new SqliteDialect({ database: file }) });
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db: database, provider }).migrateToLatest();
  if (error) {
    await database.destroy();
    throw error;
  }
  return sqlStore(database);
}
