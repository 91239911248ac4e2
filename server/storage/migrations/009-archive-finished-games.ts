import type { CreateTableBuilder, Kysely } from 'kysely';

export async function archiveFinishedGames(database: Kysely<unknown>): Promise<void> {
  let table: CreateTableBuilder<'archives', string> = database.schema
    .createTable('archives')
    .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id'));
  for (const name of ['first', 'last', 'steps', 'refusals', 'bytes'])
    table = table.addColumn(name, 'integer', (column) => column.notNull());
  await table
    .addColumn('saved_at', 'double precision', (column) => column.notNull())
    .addColumn('checksum', 'double precision', (column) => column.notNull())
    // The large columns come last, so that SQLite can read the others without them.
    .addColumn('snapshot', 'bytea')
    .addColumn('entries', 'bytea', (column) => column.notNull())
    .addPrimaryKeyConstraint('archives_key', ['table_id', 'last'])
    .execute();
}
