import { type Compilable, type Kysely, sql } from 'kysely';
import type { Store, TablePlayer } from '#server/table/journal/store.ts';
import { tableFrom } from './rows.ts';
import type { Database } from './schema.ts';
import type { Write } from './write.ts';

/** Makes a table's rows those of these players. One who was there already keeps when they last came. */
export function setPlayers(
  database: Kysely<Database>,
  id: string,
  players: readonly TablePlayer[],
  now: number,
): Compilable[] {
  const all = database.deleteFrom('player_tables').where('table_id', '=', id);
  if (players.length === 0) return [all];
  const rows = players.map(({ playerHash, tokenHash, displaced, done }) => ({
    player_hash: playerHash,
    table_id: id,
    token_hash: tokenHash,
    displaced: Number(displaced),
    done: Number(done),
    hidden: 0,
    opened_at: now,
  }));
  const upsert = database
    .insertInto('player_tables')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['table_id', 'player_hash']).doUpdateSet(({ ref }) => ({
        token_hash: ref('excluded.token_hash'),
        displaced: ref('excluded.displaced'),
        done: ref('excluded.done'),
        // A player is told that their seat was taken, even at a table that they had hidden.
        hidden: sql<number>`case when player_tables.displaced = excluded.displaced then player_tables.hidden else 0 end`,
      })),
    );
  const wins = players.flatMap(({ playerHash, win }) =>
    win ? { player_hash: playerHash, ...win } : [],
  );
  return [
    all.where(
      'player_hash',
      'not in',
      players.map(({ playerHash }) => playerHash),
    ),
    upsert,
    ...wins.map((win) =>
      database
        .insertInto('wins')
        .values(win)
        .onConflict((conflict) => conflict.doNothing()),
    ),
  ];
}

/** A table that waits for a player is on their front page, though they had hidden it. */
export function unhide(
  database: Kysely<Database>,
  id: string,
  tokenHashes: readonly string[],
): Compilable {
  return database
    .updateTable('player_tables')
    .set({ hidden: 0 })
    .where('table_id', '=', id)
    .where('hidden', '=', 1)
    .where('token_hash', 'in', tokenHashes);
}

export function playerQueries(
  database: Kysely<Database>,
  write: Write,
): Pick<Store, 'tablesOf' | 'markOpened' | 'hideTable' | 'winsOf'> {
  const rowOf = (playerHash: string, id: string) =>
    database
      .updateTable('player_tables')
      .where('table_id', '=', id)
      .where('player_hash', '=', playerHash);
  return {
    async tablesOf(playerHash, limit) {
      const rows = await database
        .selectFrom('player_tables')
        .innerJoin('tables', 'tables.id', 'player_tables.table_id')
        .selectAll('tables')
        .select(['token_hash', 'displaced', 'opened_at'])
        .where('player_hash', '=', playerHash)
        .where('done', '=', 0)
        .where('hidden', '=', 0)
        .orderBy('opened_at', 'desc')
        .limit(limit)
        .execute();
      return rows.flatMap((row) => {
        const table = tableFrom(row);
        const { token_hash: tokenHash, opened_at: openedAt } = row;
        return table ? { table, tokenHash, openedAt, displaced: row.displaced === 1 } : [];
      });
    },

    async winsOf(playerHash, game) {
      const rows = await database
        .selectFrom('wins')
        .select('name')
        .where('player_hash', '=', playerHash)
        .where('game', '=', game)
        .orderBy('name')
        .execute();
      return rows.map(({ name }) => name);
    },
    markOpened: (playerHash, id, openedAt) =>
      write([rowOf(playerHash, id).set({ hidden: 0, opened_at: openedAt })]),

    hideTable: (playerHash, id) => write([rowOf(playerHash, id).set({ hidden: 1 })]),
  };
}
