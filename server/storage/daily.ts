import { createHash } from 'node:crypto';
import { type Compilable, type Kysely, sql } from 'kysely';
import type { DailyGame, DailyStore, StoredDailyGame } from '#server/daily/store.ts';
import { type Help, totalOf } from '#shared/table/daily.ts';
import type { Database } from './schema.ts';
import type { Write } from './write.ts';

/** Ten years. A longer streak is shown as this long. */
const MOST_DAYS = 3650;

function entryOf(id: string): string {
  return createHash('sha256').update(`daily ${id}`).digest('hex').slice(0, 20);
}

/** The players' rows are left as they are if they have one for that day, so only a first attempt counts. */
export function setDailyGame(
  database: Kysely<Database>,
  id: string,
  { game, day, seats, players, result }: DailyGame,
): Compilable[] {
  const ending = {
    score: result ? totalOf(result.parts) : null,
    result: result ? JSON.stringify(result) : null,
  };
  if (players.length === 0)
    return [database.updateTable('daily_games').set(ending).where('table_id', '=', id)];
  const veterans = database
    .selectFrom('daily_attempts')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where(
      'player_hash',
      'in',
      players.map(({ playerHash }) => playerHash),
    )
    .where('game', '=', game)
    .where('day', '=', day);
  const newcomers = sql<number>`${sql.lit(players.length)} - ${veterans}`;
  const attempts = players.map(({ playerHash, seat, name }) => ({
    player_hash: playerHash,
    game,
    day,
    table_id: id,
    seat,
    name,
    named: 0,
  }));
  return [
    database
      .insertInto('daily_games')
      .values({
        table_id: id,
        entry: entryOf(id),
        game,
        day,
        seats,
        veterans,
        newcomers,
        ...ending,
      })
      .onConflict((conflict) => conflict.column('table_id').doUpdateSet(ending)),
    database
      .insertInto('daily_attempts')
      .values(attempts)
      .onConflict((conflict) => conflict.doNothing()),
  ];
}

export function dailyQueries(database: Kysely<Database>, write: Write): DailyStore {
  const onTheBoard = (game: string, day: string) =>
    database
      .selectFrom('daily_games')
      .where('game', '=', game)
      .where('day', '=', day)
      .where('score', 'is not', null)
      .where('newcomers', '>', 0);
  const attemptsOf = (playerHash: string, game: string) =>
    database
      .selectFrom('daily_attempts')
      .innerJoin('daily_games', 'daily_games.table_id', 'daily_attempts.table_id')
      .where('player_hash', '=', playerHash)
      .where('daily_attempts.game', '=', game);

  async function withNames(rows: Database['daily_games'][]): Promise<StoredDailyGame[]> {
    if (rows.length === 0) return [];
    const names = await database
      .selectFrom('daily_attempts')
      .select(['table_id', 'seat', 'name'])
      .distinct()
      .where(
        'table_id',
        'in',
        rows.map((row) => row.table_id),
      )
      .where('named', '=', 1)
      .orderBy('seat')
      .execute();
    return rows.map(({ table_id: tableId, entry, game, day, seats, veterans, result }) => {
      const { parts, hints, bots }: Partial<NonNullable<DailyGame['result']>> = JSON.parse(
        result ?? '{}',
      );
      const had: Record<Help, boolean | undefined> = { hints, bots, veteran: veterans > 0 };
      const help = (Object.keys(had) as Help[]).filter((kind) => had[kind]);
      const named = names
        .filter((one) => one.table_id === tableId)
        .map(({ seat, name }) => ({ seat, name }));
      return { tableId, entry, game, day, seats, parts, help, named };
    });
  }

  return {
    async attemptOf(playerHash, game, day) {
      const row = await attemptsOf(playerHash, game)
        .innerJoin('tables', 'tables.id', 'daily_attempts.table_id')
        .select(['entry', 'watch_id', 'name', 'named'])
        .where('daily_attempts.day', '=', day)
        .executeTakeFirst();
      return (
        row && { entry: row.entry, watchId: row.watch_id, name: row.name, isNamed: row.named === 1 }
      );
    },

    async daysPlayed(playerHash, game, until) {
      const rows = await attemptsOf(playerHash, game)
        .select('daily_attempts.day')
        .where('daily_attempts.day', '<=', until)
        .where('score', 'is not', null)
        .orderBy('daily_attempts.day', 'desc')
        .limit(MOST_DAYS)
        .execute();
      return rows.map(({ day }) => day);
    },

    setNamed: (playerHash, game, day, isNamed, name) =>
      write([
        database
          .updateTable('daily_attempts')
          .set({ named: Number(isNamed), name })
          .where('player_hash', '=', playerHash)
          .where('game', '=', game)
          .where('day', '=', day),
      ]),

    async dailyGame(entry) {
      const rows = await database
        .selectFrom('daily_games')
        .selectAll()
        .where('entry', '=', entry)
        .execute();
      return (await withNames(rows))[0];
    },

    async dailyBoards(game, day, limit) {
      const sizes = await onTheBoard(game, day)
        .select(({ fn }) => ['seats', fn.countAll().as('games')])
        .groupBy('seats')
        .orderBy('seats')
        .execute();
      return Promise.all(
        sizes.map(async ({ seats, games }) => {
          const best = onTheBoard(game, day)
            .selectAll()
            .where('seats', '=', seats)
            .orderBy('score', 'desc')
            .orderBy('entry')
            .limit(limit);
          return { seats, games: Number(games), best: await withNames(await best.execute()) };
        }),
      );
    },

    async countBetter({ game, day, seats }, score) {
      const better = onTheBoard(game, day)
        .select(({ fn }) => fn.countAll().as('games'))
        .where('seats', '=', seats)
        .where('score', '>', score);
      return Number((await better.executeTakeFirstOrThrow()).games);
    },
  };
}
