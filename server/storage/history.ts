import { type Compilable, type Kysely, sql } from 'kysely';
import type { HistoryStore, PlayerResult } from '#server/players/store.ts';
import type { Result } from '#shared/table/player.ts';
import { tableFrom } from './rows.ts';
import type { Database } from './schema.ts';
import type { Write } from './write.ts';

/** What is kept under a player's key, each with the columns that a player has only one row for. */
const OWNED = {
  results: ['table_id'],
  wins: ['game', 'name'],
  daily_attempts: ['game', 'day'],
  group_members: ['group_id'],
  push_subscriptions: ['endpoint'],
} as const;

type Owned = keyof typeof OWNED;

const OWNED_TABLES = Object.keys(OWNED) as Owned[];

export function addResults(
  database: Kysely<Database>,
  id: string,
  results: readonly PlayerResult[],
): Compilable {
  const rows = results.map(({ playerHash, endedAt, ...rest }) => ({
    ...rest,
    table_id: id,
    player_hash: playerHash,
    ended_at: endedAt,
  }));
  return database
    .insertInto('results')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing());
}

export function historyQueries(database: Kysely<Database>, write: Write): HistoryStore {
  const rowsOf = (name: Owned, playerHash: string) =>
    database.deleteFrom(name).where('player_hash', '=', playerHash);

  const handOver = (name: Owned, from: string, into: string): Compilable[] => {
    const same = OWNED[name].map(
      (column) => sql`${sql.ref(`kept.${column}`)} = ${sql.ref(`${name}.${column}`)}`,
    );
    const isDouble = sql<boolean>`exists (select 1 from ${sql.table(name)} as kept where kept.player_hash = ${into} and ${sql.join(same, sql` and `)})`;
    return [
      rowsOf(name, from).where(isDouble),
      database.updateTable(name).set({ player_hash: into }).where('player_hash', '=', from),
    ];
  };

  return {
    async historyOf(playerHash, limit, before) {
      let page = database
        .selectFrom('results')
        .innerJoin('tables', 'tables.id', 'results.table_id')
        .selectAll('tables')
        .select(['seat', 'result', 'ended_at'])
        .where('player_hash', '=', playerHash);
      if (before)
        page = page
          .where('ended_at', '<=', before.endedAt)
          .where((where) =>
            where('ended_at', '<', before.endedAt).or('watch_id', '<', before.watchId),
          );
      const rows = await page
        .orderBy('ended_at', 'desc')
        .orderBy('watch_id', 'desc')
        .limit(limit)
        .execute();
      return rows.flatMap((row) => {
        const table = tableFrom(row);
        return table
          ? { table, seat: row.seat, result: row.result as Result, endedAt: row.ended_at }
          : [];
      });
    },

    async recordOf(playerHash) {
      const rows = await database
        .selectFrom('results')
        .select(({ fn }) => [
          'game',
          'difficulty',
          fn.countAll().as('played'),
          fn.countAll().filterWhere('result', '=', 'won').as('won'),
        ])
        .where('player_hash', '=', playerHash)
        .where('result', '!=', 'none')
        .groupBy(['game', 'difficulty'])
        .orderBy('game')
        .orderBy('difficulty')
        .execute();
      // PostgreSQL gives counts as text.
      return rows.map((row) => ({ ...row, played: Number(row.played), won: Number(row.won) }));
    },

    eraseHistory: (playerHash, today) =>
      write([
        rowsOf('results', playerHash),
        rowsOf('wins', playerHash),
        database
          .deleteFrom('player_tables')
          .where('player_hash', '=', playerHash)
          .where('done', '=', 1),
        database
          .deleteFrom('daily_attempts')
          .where('player_hash', '=', playerHash)
          .where('day', '!=', today),
        database
          .updateTable('daily_attempts')
          .set({ named: 0 })
          .where('player_hash', '=', playerHash),
      ]),

    async seatsOf(playerHash, openedSince) {
      const rows = await database
        .selectFrom('player_tables')
        .selectAll()
        .where('player_hash', '=', playerHash)
        .where((where) => where('done', '=', 0).or('opened_at', '>', openedSince))
        .execute();
      return rows.map((row) => ({
        id: row.table_id,
        tokenHash: row.token_hash,
        displaced: row.displaced === 1,
        done: row.done === 1,
      }));
    },

    async isKnown(playerHash) {
      for (const name of ['player_tables', 'wins', 'group_members', 'results'] as const) {
        const row = database
          .selectFrom(name)
          .select('player_hash')
          .where('player_hash', '=', playerHash)
          .limit(1);
        if (await row.executeTakeFirst()) return true;
      }
      return false;
    },

    mergePlayer: (from, into) =>
      write([
        // One who hosts a group under either key goes on hosting it.
        {
          compile: () =>
            sql`update group_members set rank = (select min(rank) from group_members as both_keys
          where both_keys.group_id = group_members.group_id and both_keys.player_hash in (${from}, ${into}))
          where player_hash = ${into}`.compile(database),
        },
        ...OWNED_TABLES.flatMap((name) => handOver(name, from, into)),
        database.deleteFrom('player_codes').where('player_hash', '=', from),
      ]),
  };
}
