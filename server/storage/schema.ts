import type { Kysely, Migration } from 'kysely';

/** The tables of the database. Columns that hold structures hold them as JSON text. */
export interface Database {
  tables: {
    id: string;
    watch_id: string;
    game: string;
    seed: string;
    created_at: string;
    status: string;
    listed: number;
    /** The rest of what can be said of it without loading it. */
    summary: string;
  };
  journal: {
    table_id: string;
    sequence: number;
    version: number;
    time: number;
    input: string;
    facts: string;
    patches: string;
    refusal: string | null;
  };
  snapshots: { table_id: string; sequence: number; version: number; state: string };
  chat: {
    table_id: string;
    /** The order of the lines of both channels together. */
    position: number;
    number: number;
    channel: string;
    name: string;
    text: string;
  };
  transfers: { code_hash: string; table_id: string; token_hash: string; expires_at: number };
}

async function createTables(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable('tables')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('watch_id', 'text', (column) => column.notNull().unique())
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('seed', 'text', (column) => column.notNull())
    .addColumn('created_at', 'text', (column) => column.notNull())
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('listed', 'integer', (column) => column.notNull())
    .addColumn('summary', 'text', (column) => column.notNull())
    .execute();
  await database.schema
    .createIndex('tables_by_listing')
    .on('tables')
    .columns(['listed', 'status', 'created_at'])
    .execute();

  await database.schema
    .createTable('journal')
    .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id'))
    .addColumn('sequence', 'integer', (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('time', 'double precision', (column) => column.notNull())
    .addColumn('input', 'text', (column) => column.notNull())
    .addColumn('facts', 'text', (column) => column.notNull())
    .addColumn('patches', 'text', (column) => column.notNull())
    .addColumn('refusal', 'text')
    // This key also stops two servers from both writing one table.
    .addPrimaryKeyConstraint('journal_key', ['table_id', 'sequence'])
    .execute();

  await database.schema
    .createTable('snapshots')
    .addColumn('table_id', 'text', (column) => column.primaryKey().references('tables.id'))
    .addColumn('sequence', 'integer', (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();

  await database.schema
    .createTable('chat')
    .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id'))
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('channel', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('text', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('chat_key', ['table_id', 'number'])
    .execute();

  await database.schema
    .createTable('transfers')
    .addColumn('code_hash', 'text', (column) => column.primaryKey())
    .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id'))
    .addColumn('token_hash', 'text', (column) => column.notNull())
    .addColumn('expires_at', 'double precision', (column) => column.notNull())
    .execute();
}

async function numberChatByChannel(database: Kysely<Database>): Promise<void> {
  const chat = database.schema.alterTable('chat');
  await chat.renameColumn('number', 'position').execute();
  await chat.addColumn('number', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await database
    .updateTable('chat')
    .set((row) => ({ number: row.ref('position') }))
    .execute();
}

/** Run in the order of their names. One that has been released is never changed. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-create-tables': { up: createTables },
  '002-number-chat-by-channel': { up: numberChatByChannel },
};
