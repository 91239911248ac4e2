// A backup is a SQLite file whichever store it came from, so that it restores into either.
import { closeSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type Insertable, Kysely, SqliteDialect } from 'kysely';

import { migrate } from '../migrations/index.ts';
import { CHILD_TABLES, type Database, SITE_TABLES } from '../schema.ts';
import { copy, verify, writeWhole } from '../sqlite/backup.ts';
import { createPrivate } from '../sqlite/files.ts';
import { lastMigrationOf } from '../version.ts';
import { setUpUnlessOlder } from './migration.ts';
import { withPostgres } from './pools.ts';

/** Well within what either database takes as the values of one statement. */
const ROWS_AN_INSERT = 500;

async function withFile(
  path: string,
  work: (file: Kysely<Database>) => Promise<void>,
): Promise<void> {
  const file = new Kysely<Database>({ dialect: new SqliteDialect({ database: new Sqlite(path) }) });
  await work(file).finally(() => file.destroy());
}

/** A table at a time, so that memory holds no more than one game. Both are of one version. */
async function copyRows(from: Kysely<Database>, to: Kysely<Database>): Promise<void> {
  // A backup that is made before an upgrade is of a version that lacks some of today's tables.
  const known = (await to.introspection.getTables()).map(({ name }) => name);
  const insert = async <Name extends keyof Database>(
    name: Name,
    rows: Insertable<Database[Name]>[],
  ) => {
    while (rows.length > 0)
      await to.insertInto(name).values(rows.splice(0, ROWS_AN_INSERT)).execute();
  };
  for (const { id } of await from.selectFrom('tables').select('id').execute()) {
    await insert(
      'tables',
      await from.selectFrom('tables').selectAll().where('id', '=', id).execute(),
    );
    for (const name of CHILD_TABLES.filter((one) => known.includes(one)))
      await insert(
        name,
        await from.selectFrom(name).selectAll().where('table_id', '=', id).execute(),
      );
  }
  const siteTables = SITE_TABLES.filter((one) => known.includes(one));
  for (const name of siteTables.toReversed()) await to.deleteFrom(name).execute();
  for (const name of siteTables)
    await insert(name, await from.selectFrom(name).selectAll().execute());
}

/** A copy as of one moment. The database is not migrated, and its servers go on meanwhile. */
export function backUpPostgres(url: string, target: string): Promise<number> {
  const write = (source: Kysely<Database>, partial: string): Promise<void> =>
    withFile(partial, async (file) => {
      const last = await lastMigrationOf(source);
      if (!last) throw new Error('it is not a Virus Lab database');
      await migrate(file, last);
      await file.transaction().execute((all) => copyRows(source, all));
    });
  return writeWhole(target, (partial) =>
    withPostgres(url, (database) =>
      database
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute((moment) => write(moment, partial)),
    ),
  );
}

/** Whole or not at all, and only into a database that holds no table. */
export async function restorePostgres(backup: string, url: string): Promise<number> {
  const tables = verify(backup);
  const folder = mkdtempSync(join(tmpdir(), 'virus-lab-'));
  const fill = async (file: Kysely<Database>, database: Kysely<Database>): Promise<void> => {
    await migrate(file);
    await setUpUnlessOlder(url);
    await database.transaction().execute(async (all) => {
      for (const name of ['tables', 'groups'] as const)
        if (await all.selectFrom(name).select('id').limit(1).executeTakeFirst())
          throw new Error(`the database already holds ${name}: name an empty one`);
      await copyRows(file, all);
    });
  };
  try {
    // An older backup has to be migrated, and must itself stay as it is.
    const copied = join(folder, 'backup.sqlite');
    closeSync(createPrivate(copied));
    copy(backup, copied);
    await withFile(copied, (file) => withPostgres(url, (database) => fill(file, database)));
    return tables;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
