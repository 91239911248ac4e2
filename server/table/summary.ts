import type { Game } from './game.ts';
import { isBotPlaying, type TableState } from './state.ts';
import type { TableSummary } from './store.ts';

const SUMMARISED = ['status', 'options', 'access', 'seats', 'rematch'] as const;

/** The token hashes of the people whom an untimed game is waiting for. */
export function awaitedPlayers(game: Game, table: TableState): string[] {
  const { status, options, seats, game: played } = table;
  if (status !== 'playing' || !played || !game.isUntimed(options)) return [];
  return seats.flatMap(({ tokenHash, standIn }, seat) =>
    tokenHash !== undefined && !standIn && game.isAwaited(played, seat) ? tokenHash : [],
  );
}

export function summaryOf(game: Game, table: TableState): TableSummary {
  const { status, options, deal, access, seats, rematch } = table;
  return {
    status,
    options,
    deal,
    access,
    seats: seats.map((seat) => ({ name: seat.name, bot: isBotPlaying(seat), avatar: seat.avatar })),
    awaited: awaitedPlayers(game, table),
    rematch: rematch?.watchId,
  };
}

export function changesSummary(game: Game, before: TableState, after: TableState): boolean {
  return (
    SUMMARISED.some((part) => after[part] !== before[part]) ||
    awaitedPlayers(game, after).join() !== awaitedPlayers(game, before).join()
  );
}
