import { type Kysely, sql } from 'kysely';
import { assertReleased, MIGRATIONS } from './migrations/index.ts';
import type { Database } from './schema.ts';

export const LATEST_MIGRATION = Object.keys(MIGRATIONS).sort().at(-1);

/** Nothing if no version has used the database. It only reads. */
export async function lastMigrationOf(database: Kysely<Database>): Promise<string | undefined> {
  const tables = await database.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return undefined;
  const last = sql<{ name: string | null }>`select max(name) as name from kysely_migration`;
  const name = (await last.execute(database)).rows[0]?.name ?? undefined;
  if (name && !Object.hasOwn(MIGRATIONS, name))
    throw new Error(`a newer version of Virus Lab has used it (migration ${name})`);
  assertReleased(name);
  return name;
}
