// What a game leaves in its players' histories, and on the daily board.
import { isDeepStrictEqual } from 'node:util';
import type { DailyGame } from '#server/daily/store.ts';
import type { PlayerResult } from '#server/players/store.ts';
import type { Game } from '../game.ts';
import { seatOf, type TableState } from '../state.ts';

/** For the players who get one by this change: all as the game ends, and later any who take over a seat. */
export function newResults(
  game: Game,
  before: TableState,
  after: TableState,
  endedAt: number,
): PlayerResult[] {
  if (after.status !== 'ended' || !after.game) return [];
  const outcome = game.outcome(after.game);
  const shared = { game: game.id, difficulty: game.difficulty(after.options), endedAt };
  return after.seats.flatMap(({ playerHash }, seat): PlayerResult[] => {
    if (!playerHash || (before.status === 'ended' && seatOf(before, { playerHash }) !== undefined))
      return [];
    const result = outcome && (outcome.winners.includes(seat) ? 'won' : 'lost');
    return [{ ...shared, playerHash, seat, result: result ?? 'none' }];
  });
}

/** It counts from the start, so that a game that goes badly cannot be left for a second try. */
function dailyGameOf(
  game: Game,
  { deal, seats, helpedBy, game: played }: TableState,
): DailyGame | undefined {
  if (!deal?.day || !played || !game.dailyScore) return undefined;
  return {
    game: game.id,
    day: deal.day,
    seats: seats.length,
    players: seats.flatMap(({ playerHash, name }, seat) =>
      playerHash ? { playerHash, name, seat } : [],
    ),
    result: game.outcome(played) && {
      parts: game.dailyScore(played),
      hints: helpedBy?.hints === true,
      bots: helpedBy?.bots === true,
    },
  };
}

export function changedDailyGame(
  game: Game,
  before: TableState,
  after: TableState,
): DailyGame | undefined {
  const daily = dailyGameOf(game, after);
  return isDeepStrictEqual(daily, dailyGameOf(game, before)) ? undefined : daily;
}
