// Who holds each seat, and how a seat passes from one device to another.

import { LIMITS } from '#server/limits.ts';
import { required } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { OWNER_AWAY_MINUTES } from '#shared/table/codes.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { wrongStatus } from '../engine/requests.ts';
import {
  type Credentials,
  isShownBy,
  type SeatHolder,
  seatOf,
  type TableInput,
  type TableState,
} from '../state.ts';
import { isBlocked } from './blocking.ts';
import type { Presence } from './presence.ts';
import { whyWrongSeat } from './seating.ts';

/** A guest hosts within seconds of the owner's reloading, and must not get the owner's seat by that. */
const OWNER_AWAY_MS = OWNER_AWAY_MINUTES * 60_000;

/** Why these credentials hold no seat. */
export function whyUnseated(
  { displaced = [] }: TableState,
  shown: Credentials,
): 'seatReissued' | 'wrongToken' {
  return displaced.some((one) => isShownBy(one, shown)) ? 'seatReissued' : 'wrongToken';
}

/** The seat of this token, or its place among the displaced. */
export function holderOf(table: TableState, tokenHash: string): Credentials | undefined {
  return [...table.seats, ...(table.displaced ?? [])].find((one) => one.tokenHash === tokenHash);
}

/** A browser with two seats at one table could play only one, and would see the secrets of both. */
function whyNoSecondSeat(table: TableState, playerHash: string | undefined): Refusal | undefined {
  if (isBlocked(table, playerHash)) return tableRefusal('blocked');
  return seatOf(table, { playerHash }) === undefined ? undefined : tableRefusal('alreadySeated');
}

export function adoptToken(
  table: TableState,
  { tokenHash, playerHash }: Required<SeatHolder>,
): Refusal | undefined {
  const holder = holderOf(table, tokenHash);
  if (!holder) return tableRefusal('wrongToken');
  const refusal = whyNoSecondSeat(table, playerHash);
  if (!refusal) holder.playerHash = playerHash;
  return refusal;
}

/** Why the player in `asker` may not make a code for another's seat. */
export function whyNoHostCode(
  table: TableState,
  asker: number,
  target: { seat: number; name?: string },
  presence: Presence,
): Refusal | undefined {
  if (asker !== table.host) return tableRefusal('notHost');
  const refusal = wrongStatus(table, 'unfinished') ?? whyWrongSeat(table, target);
  if (refusal) return refusal;
  if (table.seats[target.seat]?.tokenHash === undefined) return tableRefusal('notAPlayer');
  if (target.seat === asker || presence.seats().includes(target.seat))
    return tableRefusal('notAbsent');
  if ((table.displaced?.length ?? 0) >= LIMITS.perTable.hostCodes)
    return tableRefusal('tooManyHostCodes');
  const isTooSoon = target.seat === table.owner && presence.awayFor(target.seat) < OWNER_AWAY_MS;
  return isTooSoon ? tableRefusal('ownerJustLeft') : undefined;
}

/** A player who has a seat again need not be told of the one that they lost. */
export function forgetDisplaced(table: TableState, playerHash: string | undefined): void {
  for (const one of table.displaced ?? []) if (one.playerHash === playerHash) delete one.playerHash;
}

export function noteHostCode(table: TableState, seat: number): void {
  const held = required(table.seats[seat], 'seat');
  const host = required(table.seats[table.host], 'host').name;
  held.hostCode = { host, number: (held.hostCode?.number ?? 0) + 1, open: true };
}

export function transfer(
  table: TableState,
  { seat, tokenHash, playerHash, byHost }: Extract<TableInput, { kind: 'transfer' }>,
): Refusal | undefined {
  const held = required(table.seats[seat], 'seat');
  const { hostCode } = held;
  if (byHost && !hostCode?.open) return tableRefusal('unknownSeatCode');
  const refusal = whyNoSecondSeat(table, playerHash);
  if (refusal) return refusal;
  if (byHost && hostCode) {
    held.reissued = { host: hostCode.host, number: hostCode.number };
    const old: SeatHolder = { tokenHash: required(held.tokenHash, 'token') };
    if (held.playerHash) old.playerHash = held.playerHash;
    table.displaced = [...(table.displaced ?? []), old];
  }
  if (hostCode) hostCode.open = false;
  held.tokenHash = tokenHash;
  if (playerHash === undefined) delete held.playerHash;
  else held.playerHash = playerHash;
  forgetDisplaced(table, playerHash);
  return undefined;
}
