import { LIMITS } from '#server/limits.ts';
import { type Attempt, type BoardRow, type DailyView, totalOf } from '#shared/table/daily.ts';
import type { ListedSeat } from '#shared/table/listing.ts';
import { streakOf } from './days.ts';
import type { DailyStore, StoredDailyGame } from './store.ts';

async function ownGame(
  store: DailyStore,
  playerHash: string | undefined,
  game: string,
  day: string,
) {
  const attempt = playerHash ? await store.attemptOf(playerHash, game, day) : undefined;
  const played = attempt && (await store.dailyGame(attempt.entry));
  return attempt && played && { ...attempt, played };
}

export async function hasFinished(
  store: DailyStore,
  playerHash: string | undefined,
  { game, day }: Pick<StoredDailyGame, 'game' | 'day'>,
): Promise<boolean> {
  return (await ownGame(store, playerHash, game, day))?.played.parts !== undefined;
}

async function resultOf(store: DailyStore, played: StoredDailyGame): Promise<Attempt['result']> {
  const { parts, help } = played;
  return parts && { parts, help, place: (await store.countBetter(played, totalOf(parts))) + 1 };
}

export async function dailyViewOf(
  store: DailyStore,
  playerHash: string | undefined,
  game: string,
  day: string,
): Promise<DailyView> {
  const [own, days, boards] = await Promise.all([
    ownGame(store, playerHash, game, day),
    playerHash ? store.daysPlayed(playerHash, game, day) : [],
    store.dailyBoards(game, day, LIMITS.dailyRows),
  ]);
  const rowsOf = (best: readonly StoredDailyGame[]): BoardRow[] => {
    const scores = best.map(({ parts = [] }) => totalOf(parts));
    return best.map(({ parts = [], help, named, entry }) => ({
      place: scores.indexOf(totalOf(parts)) + 1,
      score: totalOf(parts),
      help,
      names: named.map(({ name }) => name),
      mine: entry === own?.entry || undefined,
      entry: own?.played.parts && entry,
    }));
  };
  return {
    day,
    streak: streakOf(days, day),
    attempt: own && {
      watchId: own.watchId,
      seats: own.played.seats,
      name: own.name,
      isNamed: own.isNamed,
      result: await resultOf(store, own.played),
    },
    boards: boards.map(({ seats, games, best }) => ({ seats, games, rows: rowsOf(best) })),
  };
}

/** For a replay that the board gives, which has only the names that the board shows. */
export function withChosenNames(
  seats: readonly ListedSeat[],
  { named }: StoredDailyGame,
): ListedSeat[] {
  return seats.map((held, seat) => ({
    ...held,
    name: named.find((one) => one.seat === seat)?.name ?? `Player ${seat + 1}`,
  }));
}
