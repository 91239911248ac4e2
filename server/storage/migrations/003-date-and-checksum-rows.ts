import type { Kysely } from 'kysely';

export async function dateAndChecksumRows(database: Kysely<unknown>): Promise<void> {
  const columns = [
    ['journal', 'saved_at'],
    ['journal', 'checksum'],
    ['snapshots', 'checksum'],
  ] as const;
  for (const [table, name] of columns) {
    await database.schema
      .alterTable(table)
      .addColumn(name, 'double precision', (column) => column.notNull().defaultTo(0))
      .execute();
  }
}
