import { closeSync, existsSync, fsyncSync, renameSync, rmSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { assertReleased, MIGRATIONS } from '../migrations/index.ts';
import { createPrivate, DATABASE_FILE, makeDirectory, ownerOf, syncDirectory } from './files.ts';

function reading<T>(path: string, read: (database: Sqlite.Database) => T): T {
  const database = new Sqlite(path, { readonly: true, fileMustExist: true });
  try {
    return read(database);
  } finally {
    database.close();
  }
}

/** Checks a database from end to end, and counts its tables. */
export function verify(path: string): number {
  if (!existsSync(path)) throw new Error('there is no such file');
  return reading(path, (database) => {
    if (database.pragma('integrity_check', { simple: true }) !== 'ok')
      throw new Error('it is damaged');
    const ours = database.prepare("select 1 from sqlite_master where name = 'journal'").get();
    if (!ours) throw new Error('it is not a Virus Lab database');
    const made = database.prepare('select name from kysely_migration').pluck().all();
    if (made.some((name) => !Object.hasOwn(MIGRATIONS, String(name))))
      throw new Error('a newer version of Virus Lab has used it');
    assertReleased(made.map(String).sort().at(-1));
    return Number(database.prepare('select count(*) from tables').pluck().get());
  });
}

/** The file gets its name only once it is whole, checked and on the disk. Gives its tables. */
export async function writeWhole(
  target: string,
  write: (partial: string) => unknown,
  owner?: Stats,
): Promise<number> {
  if (existsSync(target)) throw new Error(`${target} already exists`);
  const partial = `${target}.${process.pid}.partial`;
  const descriptor = createPrivate(partial, owner);
  try {
    await write(partial);
    const tables = verify(partial);
    fsyncSync(descriptor);
    renameSync(partial, target);
    syncDirectory(dirname(target));
    return tables;
  } finally {
    closeSync(descriptor);
    rmSync(partial, { force: true });
  }
}

export function copy(source: string, partial: string): void {
  reading(source, (database) => database.prepare('vacuum into ?').run(partial));
}

/** A copy as of one moment. A server that is using the database goes on meanwhile. */
export function backUp(directory: string, target: string): Promise<number> {
  return writeWhole(target, (partial) => copy(join(directory, DATABASE_FILE), partial));
}

/** It never writes over a database, nor beside the log of one, which SQLite would apply to it. */
export async function restore(backup: string, directory: string): Promise<number> {
  verify(backup);
  const target = join(directory, DATABASE_FILE);
  const found = [target, `${target}-wal`].find(existsSync);
  if (found) throw new Error(`${found} is in the way: move that directory aside, or name another`);
  makeDirectory(directory);
  return writeWhole(target, (partial) => copy(backup, partial), ownerOf(directory));
}
