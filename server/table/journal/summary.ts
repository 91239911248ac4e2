import { distinct } from '#shared/lists.ts';
import type { Game } from '../game.ts';
import { awaitedSeats } from '../seats/pace.ts';
import { type Credentials, isAbandoned, isBotPlaying, type TableState } from '../state.ts';
import type { TablePlayer, TableSummary } from './store.ts';

const SUMMARISED = [
  'status',
  'options',
  'access',
  'seats',
  'displaced',
  'rematch',
  'invitations',
  'group',
  'blocked',
] as const;

/** The token hashes of the people whom an untimed game is waiting for. */
export function awaitedPlayers(game: Game, table: TableState): string[] {
  return awaitedSeats(game, table).flatMap((seat) => table.seats[seat]?.tokenHash ?? []);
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
    invitation: table.invitations?.at(-1),
    group: table.group,
    blocked: table.blocked?.map(({ playerHash }) => playerHash),
    outcome: table.game && game.outcome(table.game),
  };
}

export function changesSummary(game: Game, before: TableState, after: TableState): boolean {
  return (
    SUMMARISED.some((part) => after[part] !== before[part]) ||
    awaitedPlayers(game, after).join() !== awaitedPlayers(game, before).join()
  );
}

/** The browsers that are to find this table on their front pages. */
export function playersOf(game: Game, table: TableState): TablePlayer[] {
  const { status, seats, displaced = [], game: played } = table;
  const winOf = (seat: number): TablePlayer['win'] => {
    const name = played && game.campaign?.winOf(played, seat);
    return name ? { game: game.id, name } : undefined;
  };
  const among = (holders: readonly Credentials[], isDisplaced: boolean): TablePlayer[] =>
    holders.flatMap(({ playerHash, tokenHash }, seat) =>
      playerHash && tokenHash
        ? {
            playerHash,
            tokenHash,
            displaced: isDisplaced,
            done: (status === 'ended' && !isDisplaced) || isAbandoned(table),
            win: isDisplaced ? undefined : winOf(seat),
          }
        : [],
    );
  return distinct([...among(seats, false), ...among(displaced, true)], (one) => one.playerHash);
}
