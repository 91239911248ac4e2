import type { Kysely } from 'kysely';

export async function numberChatByChannel(database: Kysely<unknown>): Promise<void> {
  const chat = database.schema.alterTable('chat');
  await chat.renameColumn('number', 'position').execute();
  await chat.addColumn('number', 'integer', (column) => column.notNull().defaultTo(0)).execute();
}
