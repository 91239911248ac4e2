import type { Kysely } from 'kysely';

export async function keepCampaignWins(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable('wins')
    .addColumn('player_hash', 'text', (column) => column.notNull())
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('wins_key', ['player_hash', 'game', 'name'])
    .execute();
}
