import { type Kysely, type Migration, Migrator } from 'kysely';
import type { Database } from '../schema.ts';
import { createTables } from './001-create-tables.ts';
import { numberChatByChannel } from './002-number-chat-by-channel.ts';
import { dateAndChecksumRows } from './003-date-and-checksum-rows.ts';
import { keepADailySecret } from './004-keep-a-daily-secret.ts';
import { leaseTablesToNodes } from './005-lease-tables-to-nodes.ts';
import { listTablesByPlayer } from './006-list-tables-by-player.ts';
import { keepCampaignWins } from './007-keep-campaign-wins.ts';
import { keepHistoriesAndGroups } from './008-keep-histories-and-groups.ts';
import { archiveFinishedGames } from './009-archive-finished-games.ts';

/** Run in the order of their names. One that has been released is never changed. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-create-tables': { up: createTables },
  '002-number-chat-by-channel': { up: numberChatByChannel },
  '003-date-and-checksum-rows': { up: dateAndChecksumRows },
  '004-keep-a-daily-secret': { up: keepADailySecret },
  '005-lease-tables-to-nodes': { up: leaseTablesToNodes },
  '006-list-tables-by-player': { up: listTablesByPlayer },
  '007-keep-campaign-wins': { up: keepCampaignWins },
  '008-keep-histories-and-groups': { up: keepHistoriesAndGroups },
  '009-archive-finished-games': { up: archiveFinishedGames },
};

/** The last migration of the first release. */
const OLDEST_RELEASED = '005-lease-tables-to-nodes';

/** Refuses a database whose last migration is earlier, since those carry no rows over. */
export function assertReleased(last: string | undefined): void {
  if (last !== undefined && last < OLDEST_RELEASED)
    throw new Error(
      `it is from before the first release of Virus Lab (migration ${last}). Start version 0.3.0 on it first, and open there each game that you want to keep`,
    );
}

/** As far as the migration of this name, or else all the way. */
export async function migrate(database: Kysely<Database>, last?: string): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const migrator = new Migrator({ db: database, provider });
  assertReleased((await migrator.getMigrations()).findLast(({ executedAt }) => executedAt)?.name);
  const { error } = await (last ? migrator.migrateTo(last) : migrator.migrateToLatest());
  const unknown =
    error instanceof Error && /previously executed migration (\S+) is missing/.exec(error.message);
  if (unknown)
    throw new Error(`a newer version of Virus Lab has used it (migration ${unknown[1]})`);
  if (error) throw error;
}
