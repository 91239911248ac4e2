import { range, required } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { placesAt } from '#shared/table/start-legality.ts';
import { distinctName } from '#shared/table/text.ts';
import type { Game } from '../game.ts';
import { isAbandoned, type NewOccupant, newSeat, type Seat, type TableState } from '../state.ts';
import { isBlocked } from './blocking.ts';

const BOT_NAMES = ['Agar', 'Beaker', 'Cobalt', 'Dewar', 'Ester', 'Flask'];

export function freeAvatar(seats: readonly Seat[]): number {
  const isFree = (avatar: number): boolean => seats.every((seat) => seat.avatar !== avatar);
  return required(range(seats.length + 1).find(isFree), 'avatar');
}

type SeatedTable = Pick<TableState, 'status' | 'options' | 'deal' | 'access'> & {
  rematch?: unknown;
  seats: readonly unknown[];
};

/** Why someone with the invitation cannot take a seat. */
export function whyCannotSit(game: Game, table: SeatedTable): Refusal | undefined {
  if (table.status !== 'lobby') return tableRefusal(table.status === 'ended' ? 'ended' : 'started');
  if (isAbandoned(table)) return tableRefusal('movedOn');
  const places = placesAt({ seatLimit: game.seating(table.options).most, deal: table.deal });
  if (table.seats.length >= places) return tableRefusal('full');
  return table.access.locked ? tableRefusal('locked') : undefined;
}

export function sit(game: Game, table: TableState, sitter: NewOccupant): Refusal | undefined {
  if (isBlocked(table, sitter.playerHash)) return tableRefusal('blocked');
  const refusal = whyCannotSit(game, table);
  // The lock keeps out visitors, not the host's own bots.
  if (refusal && (refusal.code !== 'locked' || sitter.tokenHash !== undefined)) return refusal;
  const name = distinctName(
    sitter.name,
    table.seats.map((seat) => seat.name),
  );
  table.seats.push(newSeat({ ...sitter, name }, freeAvatar(table.seats)));
  return undefined;
}

export function addBot(game: Game, table: TableState): Refusal | undefined {
  const free = BOT_NAMES.find((name) => table.seats.every((taken) => taken.name !== name));
  return sit(game, table, { name: free ?? 'Bot' });
}

/** A bot gives way, and takes the figure that the player had. */
export function pickAvatar(
  game: Game,
  table: TableState,
  mine: Seat,
  avatar: number,
): Refusal | undefined {
  if (avatar >= game.seating(table.options).most) return tableRefusal('noSuchAvatar');
  const other = table.seats.find((seat) => seat !== mine && seat.avatar === avatar);
  if (other?.tokenHash !== undefined) return tableRefusal('avatarTaken');
  if (other) other.avatar = mine.avatar;
  mine.avatar = avatar;
  return undefined;
}

/** Seats move up when one goes, so a second tap or a late one could hit the next player. */
export function whyWrongSeat(
  { seats }: TableState,
  { seat, name }: { seat: number; name?: string },
): Refusal | undefined {
  return name === undefined || seats[seat]?.name === name ? undefined : tableRefusal('seatChanged');
}

/** In the lobby the seat goes. Once the game has started, a bot plays it for good. */
export function vacate(table: TableState, seat: number): Refusal | undefined {
  const taken = table.seats[seat];
  if (!taken) return tableRefusal('noSuchSeat');
  if (taken.tokenHash === undefined && table.status !== 'lobby') return tableRefusal('started');
  const heir = table.seats.findIndex((one) => one !== taken && one.tokenHash !== undefined);
  if (heir < 0) return tableRefusal('lastPlayer');
  if (table.host === seat) table.host = heir;
  if (table.owner === seat) table.owner = table.host;

  if (table.status !== 'lobby') {
    delete taken.tokenHash;
    delete taken.playerHash;
    taken.standIn = false;
    return undefined;
  }
  table.seats.splice(seat, 1);
  // The group has changed, and those who are left may have nobody more to wait for.
  table.startsWhenReady = false;
  if (table.host > seat) table.host -= 1;
  if (table.owner > seat) table.owner -= 1;
  return undefined;
}

/** Whoever hosts only while the owner is away must leave them a seat to come back to. */
export function remove(table: TableState, seat: number): Refusal | undefined {
  if (seat === table.owner && seat !== table.host) return tableRefusal('ownerStays');
  return vacate(table, seat);
}

/** It is for good only if it comes from the owner. */
export function handOver(table: TableState, seat: number): Refusal | undefined {
  if (table.seats[seat]?.tokenHash === undefined) return tableRefusal('notAPlayer');
  if (table.owner === table.host) table.owner = seat;
  table.host = seat;
  return undefined;
}
