import type { Kysely } from 'kysely';

export async function leaseTablesToNodes(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable('nodes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('heard_at', 'double precision', (column) => column.notNull())
    .execute();
  await database.schema
    .createTable('owners')
    .addColumn('table_id', 'text', (column) => column.primaryKey())
    .addColumn('node_id', 'text', (column) => column.notNull())
    .execute();
  await database.schema.createIndex('owners_by_node').on('owners').column('node_id').execute();
}
