import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import type { Database } from '../schema.ts';

type Column = ColumnDefinitionBuilder;

const filled = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey();
const ofTable = (column: Column): Column => column.notNull().references('tables.id');
const ofGroup = (column: Column): Column => column.notNull().references('groups.id');
const TIME = 'double precision';

async function index(
  { schema }: Kysely<Database>,
  table: string,
  name: string,
  columns: string[],
): Promise<void> {
  await schema.createIndex(`${table}_by_${name}`).on(table).columns(columns).execute();
}

async function keepHistories(database: Kysely<Database>): Promise<void> {
  await database.schema
    .createTable('results')
    .addColumn('table_id', 'text', ofTable)
    .addColumn('player_hash', 'text', filled)
    .addColumn('game', 'text', filled)
    .addColumn('difficulty', 'text', filled)
    .addColumn('seat', 'integer', filled)
    .addColumn('result', 'text', filled)
    .addColumn('ended_at', TIME, filled)
    .addPrimaryKeyConstraint('results_key', ['table_id', 'player_hash'])
    .execute();
  await index(database, 'results', 'player', ['player_hash', 'ended_at']);
}

async function keepDailyResults(database: Kysely<Database>): Promise<void> {
  await database.schema
    .createTable('daily_games')
    .addColumn('table_id', 'text', (column) => ofTable(column).primaryKey())
    .addColumn('entry', 'text', (column) => column.notNull().unique())
    .addColumn('game', 'text', filled)
    .addColumn('day', 'text', filled)
    .addColumn('seats', 'integer', filled)
    .addColumn('veterans', 'integer', filled)
    .addColumn('newcomers', 'integer', filled)
    .addColumn('score', 'integer')
    .addColumn('result', 'text')
    .execute();
  await index(database, 'daily_games', 'score', ['game', 'day', 'seats', 'score']);
  await database.schema
    .createTable('daily_attempts')
    .addColumn('player_hash', 'text', filled)
    .addColumn('game', 'text', filled)
    .addColumn('day', 'text', filled)
    .addColumn('table_id', 'text', ofTable)
    .addColumn('seat', 'integer', filled)
    .addColumn('name', 'text', filled)
    .addColumn('named', 'integer', filled)
    .addPrimaryKeyConstraint('daily_attempts_key', ['player_hash', 'game', 'day'])
    .execute();
  await index(database, 'daily_attempts', 'table', ['table_id']);
}

async function keepGroups(database: Kysely<Database>): Promise<void> {
  const { schema } = database;
  await schema
    .createTable('groups')
    .addColumn('id', 'text', key)
    .addColumn('invitation', 'text', filled)
    .addColumn('name', 'text', filled)
    .addColumn('voice_link', 'text', filled)
    .execute();
  await schema
    .createTable('group_codes')
    .addColumn('code', 'text', key)
    .addColumn('group_id', 'text', ofGroup)
    .execute();
  await index(database, 'group_codes', 'group', ['group_id']);
  await schema
    .createTable('group_members')
    .addColumn('group_id', 'text', ofGroup)
    .addColumn('player_hash', 'text', filled)
    .addColumn('id', 'text', filled)
    .addColumn('name', 'text', filled)
    .addColumn('rank', TIME, filled)
    .addColumn('seen_at', TIME, filled)
    .addColumn('blocked', 'integer', filled)
    .addPrimaryKeyConstraint('group_members_key', ['group_id', 'player_hash'])
    .execute();
  await index(database, 'group_members', 'player', ['player_hash']);
  await schema
    .createTable('group_chat')
    .addColumn('id', 'text', key)
    .addColumn('group_id', 'text', ofGroup)
    .addColumn('position', 'integer', filled)
    .addColumn('member', 'text', filled)
    .addColumn('name', 'text', filled)
    .addColumn('text', 'text', filled)
    .execute();
  await index(database, 'group_chat', 'group', ['group_id', 'position']);
  // A table plays on after its group is deleted, so this does not refer to `groups`.
  await schema
    .createTable('group_tables')
    .addColumn('table_id', 'text', (column) => ofTable(column).primaryKey())
    .addColumn('group_id', 'text', filled)
    .addColumn('ended', 'integer', filled)
    .addColumn('since', TIME, filled)
    .execute();
  await index(database, 'group_tables', 'group', ['group_id', 'ended', 'since']);
}

async function keepDevices(database: Kysely<Database>): Promise<void> {
  await database.schema
    .createTable('player_codes')
    .addColumn('code_hash', 'text', key)
    .addColumn('player_hash', 'text', filled)
    .addColumn('sealed_key', 'text', filled)
    .addColumn('expires_at', TIME, filled)
    .execute();
  await database.schema
    .createTable('push_subscriptions')
    .addColumn('endpoint', 'text', key)
    .addColumn('player_hash', 'text', filled)
    .addColumn('p256dh', 'text', filled)
    .addColumn('auth', 'text', filled)
    .addColumn('site', 'text', filled)
    .addColumn('renewed_at', TIME, filled)
    .execute();
  await index(database, 'push_subscriptions', 'player', ['player_hash']);
  // They are made here so that every backup holds them: with other keys, no browser could be reached.
  const { generateVAPIDKeys } = await import('web-push');
  await database
    .insertInto('secrets')
    .values({ name: 'push', value: JSON.stringify(generateVAPIDKeys()) })
    .execute();
}

async function keepWhatHostsDo(database: Kysely<Database>): Promise<void> {
  await database.schema
    .createTable('invitations')
    .addColumn('code', 'text', key)
    .addColumn('table_id', 'text', ofTable)
    .execute();
  await index(database, 'invitations', 'table', ['table_id']);
  await database.schema.alterTable('chat').addColumn('player_hash', 'text').execute();
}

export async function keepHistoriesAndGroups(database: Kysely<Database>): Promise<void> {
  for (const step of [keepHistories, keepDailyResults, keepGroups, keepDevices, keepWhatHostsDo])
    await step(database);
}
