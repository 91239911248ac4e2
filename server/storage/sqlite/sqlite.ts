import type Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
} from 'kysely';
import type { Store } from '#server/table/journal/store.ts';
import { migrate } from '../migrations/index.ts';
import type { Database } from '../schema.ts';
import { sqlStore } from '../sql-store.ts';
import { LATEST_MIGRATION, lastMigrationOf } from '../version.ts';
import { lockDirectory } from './directory-lock.ts';
import { assertWritable, DATABASE_FILE, ensureFile, makeDirectory, makePrivate } from './files.ts';
import { connect } from './sqlite-connection.js';
import { makeShrinkable } from './sqlite-purge.js';
import { SqliteWriter } from './sqlite-writer.ts';

export { DATABASE_FILE };

/** A server refuses a command rather than keep its table waiting long for another program's lock. */
const SERVER_TIMEOUT_MS = 1000;
/** A running server holds the lock for moments at a time. */
const COMMAND_TIMEOUT_MS = 5000;

/** Kysely compiles each statement anew, which costs more than most of them take to run. */
function preparingOnce(file: Sqlite.Database): SqliteDatabase {
  const prepared = new Map<string, Sqlite.Statement>();
  return {
    close: () => file.close(),
    prepare(sql) {
      const statement = prepared.get(sql) ?? file.prepare(sql);
      prepared.set(sql, statement);
      return statement;
    },
  };
}

/** Kysely's own dialect, with transactions that hold up to a full disk and a killed upgrade. */
function dialectOf(file: Sqlite.Database): SqliteDialect {
  const database = preparingOnce(file);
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
  const dialect = new SqliteDialect({ database });
  return Object.assign(dialect, {
    createDriver: () => new Driver({ database }),
    createAdapter: () => new Adapter(),
  });
}

/** The database is changed to suit this version only if no other server can be using it. */
async function open(directory: string, timeout: number, isAlone: boolean): Promise<Store> {
  const path = ensureFile(directory, DATABASE_FILE);
  const file = connect(path, timeout);
  const database = new Kysely<Database>({ dialect: dialectOf(file) });
  const writer = new SqliteWriter({ path, timeout });
  const close = async (): Promise<void> => {
    // The last connection to close does the last checkpoint.
    await database.destroy();
    await writer.close();
  };
  try {
    if (isAlone) {
      await migrate(database);
      makeShrinkable(file);
    } else if ((await lastMigrationOf(database)) !== LATEST_MIGRATION) {
      throw new Error('an older server is using it. Stop that one, or use its version’s command');
    }
    file.pragma('query_only = ON');
    // A worker that cannot start must fail now, and not at the first move.
    await writer.write([]);
    return { ...sqlStore(database, writer.write), purge: () => writer.purge(), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** For a server, which has claimed the data directory. It makes the database if need be. */
export async function openSqliteStore(
  directory: string,
  timeout = SERVER_TIMEOUT_MS,
): Promise<Store> {
  makeDirectory(directory);
  assertWritable(directory);
  makePrivate(directory);
  return open(directory, timeout, true);
}

/** For a command that may run beside a server. */
export async function visitSqliteStore(directory: string): Promise<Store> {
  const lock = lockDirectory(directory);
  return open(directory, COMMAND_TIMEOUT_MS, lock !== undefined).finally(() => lock?.close());
}
