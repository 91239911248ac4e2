import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
} from 'kysely';
import type { Store } from '#server/table/store.ts';
import { migrate } from './migrations/index.ts';
import type { Database } from './schema.ts';
import { sqlStore } from './sql-store.ts';
import { inTransaction } from './write.ts';

export const DATABASE_FILE = 'virus-lab.sqlite';

/** The driver blocks while it waits for a lock, and with it every table, so a server waits briefly. */
const SERVER_PATIENCE_MS = 200;

/** Kysely's own dialect, with transactions that hold up to a full disk and a killed upgrade. */
function dialectOf(file: Sqlite.Database): SqliteDialect {
  class Driver extends SqliteDriver {
    // One that began by reading could not wait for another process's write.
    override async beginTransaction(connection: DatabaseConnection): Promise<void> {
      await connection.executeQuery(CompiledQuery.raw('begin immediate'));
    }

    // On a full disk SQLite has rolled back by itself, and a second try would hide the cause.
    override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
      if (file.inTransaction) await super.rollbackTransaction(connection);
    }
  }
  class Adapter extends SqliteAdapter {
    // So that migrations are made whole or not at all.
    override get supportsTransactionalDdl(): boolean {
      return true;
    }
  }
  const dialect = new SqliteDialect({ database: file });
  return Object.assign(dialect, {
    createDriver: () => new Driver({ database: file }),
    createAdapter: () => new Adapter(),
  });
}

/** Opens the database in a data directory, making either if need be. */
export async function openSqliteStore(
  directory: string,
  patience = SERVER_PATIENCE_MS,
): Promise<Store> {
  // The database holds every table's seed, so the directory is for its owner alone.
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  accessSync(directory, constants.W_OK);
  const file = new Sqlite(join(directory, DATABASE_FILE), { timeout: patience });
  const database = new Kysely<Database>({ dialect: dialectOf(file) });
  try {
    // A commit survives the death of the process. A power cut may lose the last few.
    file.pragma('journal_mode = WAL');
    file.pragma('synchronous = NORMAL');
    await migrate(database);
    return sqlStore(database, inTransaction(database));
  } catch (error) {
    file.close();
    throw error;
  }
}
