import type { Kysely } from 'kysely';

export async function listTablesByPlayer(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable('player_tables')
    .addColumn('player_hash', 'text', (column) => column.notNull())
    .addColumn('table_id', 'text', (column) =>
      column.notNull().references('tables.id').onDelete('cascade'),
    )
    .addColumn('token_hash', 'text', (column) => column.notNull())
    .addColumn('displaced', 'integer', (column) => column.notNull())
    .addColumn('done', 'integer', (column) => column.notNull())
    .addColumn('hidden', 'integer', (column) => column.notNull())
    .addColumn('opened_at', 'double precision', (column) => column.notNull())
    .addPrimaryKeyConstraint('player_tables_key', ['table_id', 'player_hash'])
    .execute();
  await database.schema
    .createIndex('player_tables_by_player')
    .on('player_tables')
    .columns(['player_hash', 'done', 'hidden', 'opened_at'])
    .execute();

  await database.schema
    .createTable('deleted_codes')
    .addColumn('code_hash', 'text', (column) => column.primaryKey())
    .execute();
  await database.schema
    .alterTable('transfers')
    .addColumn('by_host', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}
