// Who holds each seat, and how a seat passes from one device to another.
import { required } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { tableRefusal } from './refusals.ts';
import { wrongStatus } from './requests.ts';
import { judgeTarget } from './seating.ts';
import {
  type Credentials,
  isShownBy,
  type SeatHolder,
  seatOf,
  type TableInput,
  type TableState,
} from './state.ts';

/** The earliest are kept, so that no host can push one off the list by making more codes. */
const MOST_DISPLACED = 50;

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
function judgeSecondSeat(table: TableState, playerHash: string | undefined): Refusal | undefined {
  return seatOf(table, { playerHash }) === undefined ? undefined : tableRefusal('alreadySeated');
}

export function claim(
  table: TableState,
  { tokenHash, playerHash }: Required<SeatHolder>,
): Refusal | undefined {
  const holder = holderOf(table, tokenHash);
  if (!holder) return tableRefusal('wrongToken');
  const refusal = judgeSecondSeat(table, playerHash);
  if (!refusal) holder.playerHash = playerHash;
  return refusal;
}

/** Why the player in `asker` may not make a code for another's seat. `present` are the connected seats. */
export function judgeHostCode(
  table: TableState,
  asker: number,
  target: { seat: number; name?: string },
  present: readonly number[],
): Refusal | undefined {
  if (asker !== table.host) return tableRefusal('notHost');
  const refusal = wrongStatus(table, 'unfinished') ?? judgeTarget(table, target);
  if (refusal) return refusal;
  if (table.seats[target.seat]?.tokenHash === undefined) return tableRefusal('notAPlayer');
  if (target.seat === asker || present.includes(target.seat)) return tableRefusal('notAbsent');
  // A stranger hosts a listed lobby whenever its owner switches apps, and a lobby holds nothing to save.
  const isOwnersLobby = table.status === 'lobby' && target.seat === table.owner;
  return isOwnersLobby ? tableRefusal('ownerStays') : undefined;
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
  const refusal = judgeSecondSeat(table, playerHash);
  if (refusal) return refusal;
  if (byHost && hostCode) {
    held.reissued = { host: hostCode.host, number: hostCode.number };
    const old: SeatHolder = { tokenHash: required(held.tokenHash, 'token') };
    if (held.playerHash) old.playerHash = held.playerHash;
    table.displaced = [...(table.displaced ?? []), old].slice(0, MOST_DISPLACED);
  }
  if (hostCode) hostCode.open = false;
  held.tokenHash = tokenHash;
  if (playerHash === undefined) delete held.playerHash;
  else held.playerHash = playerHash;
  // A player who has a seat again has no more news of the last one coming.
  for (const one of table.displaced ?? []) if (one.playerHash === playerHash) delete one.playerHash;
  return undefined;
}
