import type { Kysely } from 'kysely';
import type { Database } from '../schema.ts';

export async function numberChatByChannel(database: Kysely<Database>): Promise<void> {
  const chat = database.schema.alterTable('chat');
  await chat.renameColumn('number', 'position').execute();
  await chat.addColumn('number', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await database
    .updateTable('chat')
    .set((row) => ({ number: row.ref('position') }))
    .execute();
}
