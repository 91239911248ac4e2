import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { backUp, restore } from '#server/storage/backup.ts';
import { openPostgresStore } from '#server/storage/postgres.ts';
import { backUpPostgres, restorePostgres } from '#server/storage/postgres-backup.ts';
import { DATABASE_FILE, openSqliteStore } from '#server/storage/sqlite.ts';
import type { Store } from '#server/table/store.ts';
import { attempting, UsageError } from './arguments.ts';

/** Where games are kept: the database of DATABASE_URL, or else the data directory. */
export interface Keep {
  /** For a person to read. It holds no password. */
  name: string;
  /** A mistyped directory must not be made, and then reported as empty. */
  assertExists(): void;
  /** `patience` is how long SQLite may wait for a lock. */
  open(patience?: number): Promise<Store>;
  backUp(file: string): Promise<number>;
  restore(file: string): Promise<number>;
}

/** These are variables and not flags, and are never quoted, as they may hold a password. */
function urlFrom(variable: string, protocols: string[]): string | undefined {
  const url = process.env[variable] || undefined;
  if (url && !(URL.canParse(url) && protocols.includes(new URL(url).protocol)))
    throw new UsageError(`${variable} must be an address that begins with ${protocols[0]}//`);
  return url;
}

export function serviceUrls(): { database?: string; redis?: string } {
  const database = urlFrom('DATABASE_URL', ['postgres:', 'postgresql:']);
  const redis = urlFrom('REDIS_URL', ['redis:', 'rediss:']);
  if (redis && !database)
    throw new UsageError('REDIS_URL needs DATABASE_URL too: a cluster cannot share a SQLite file');
  return { database, redis };
}

function inPostgres(url: string): Keep {
  const { host, pathname } = new URL(url);
  return {
    name: `PostgreSQL at ${host}${pathname}`,
    assertExists: () => undefined,
    open: () => attempting('use the database of DATABASE_URL', () => openPostgresStore(url)),
    backUp: (file) => backUpPostgres(url, file),
    restore: (file) => restorePostgres(file, url),
  };
}

function inDirectory(directory: string): Keep {
  return {
    name: resolve(directory),
    assertExists() {
      if (!existsSync(join(directory, DATABASE_FILE)))
        throw new UsageError(`there is no database in ${directory}`);
    },
    open: (patience) =>
      attempting(`use the data directory ${directory}`, () => openSqliteStore(directory, patience)),
    backUp: (file) => backUp(directory, file),
    restore: (file) => restore(file, directory),
  };
}

export function keepOf(dataDirectory: string): Keep {
  const { database } = serviceUrls();
  return database ? inPostgres(database) : inDirectory(dataDirectory);
}
