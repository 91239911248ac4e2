import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Role } from '#server/storage/postgres/database-lock.ts';
import { backUp, restore } from '#server/storage/sqlite/backup.ts';
import { lockDataDirectory } from '#server/storage/sqlite/directory-lock.ts';
import { DATABASE_FILE, openSqliteStore, visitSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import type { Store } from '#server/table/journal/store.ts';
import { UsageError, withUsageError } from './arguments.ts';

/** Where games are kept: the database of DATABASE_URL, or else the data directory. */
export interface DataLocation {
  /** For a person to read. It holds no password. */
  name: string;
  /** A mistyped directory must not be made, and then reported as empty. */
  assertExists(): void;
  /** For a server. It fails, before it has touched anything, if another server is there. */
  openExclusively(): Promise<Store>;
  /** For a command that may run beside a server. It migrates nothing under one. */
  visit(): Promise<Store>;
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

/** Its driver is slow to load, and most servers never use it. */
const postgres = () => import('#server/storage/postgres/index.ts');

function inPostgres(url: string, role: Role): DataLocation {
  const { host, pathname } = new URL(url);
  const use = 'use the database of DATABASE_URL';
  // All that was acknowledged is saved, and the players' tabs find the other server.
  const giveWay = ({ message }: Error): never => {
    console.error(`error: can no longer ${use}: ${message}`);
    process.exit(1);
  };
  return {
    name: `PostgreSQL at ${host}${pathname}`,
    assertExists: () => undefined,
    openExclusively: () =>
      withUsageError(use, async () => {
        const { lockPostgres, openPostgresStore } = await postgres();
        await lockPostgres(url, role, giveWay);
        return openPostgresStore(url);
      }),
    visit: () => withUsageError(use, async () => (await postgres()).visitPostgresStore(url)),
    backUp: async (file) => (await postgres()).backUpPostgres(url, file),
    restore: async (file) => (await postgres()).restorePostgres(file, url),
  };
}

function inDirectory(directory: string): DataLocation {
  const use = `use the data directory ${directory}`;
  return {
    name: resolve(directory),
    assertExists() {
      if (!existsSync(join(directory, DATABASE_FILE)))
        throw new UsageError(`there is no database in ${directory}`);
    },
    openExclusively: () =>
      withUsageError(use, () => {
        lockDataDirectory(directory);
        return openSqliteStore(directory);
      }),
    visit: () => withUsageError(use, () => visitSqliteStore(directory)),
    backUp: (file) => backUp(directory, file),
    restore: (file) => restore(file, directory),
  };
}

export function dataLocationOf(dataDirectory: string): DataLocation {
  const { database, redis } = serviceUrls();
  return database ? inPostgres(database, redis ? 'node' : 'lone') : inDirectory(dataDirectory);
}
