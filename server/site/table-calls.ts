import type { matchMaker } from '@colyseus/core';
import type { Reservation } from '#server/rooms/viewer.ts';
import type { StorageQuota } from '#server/table/journal/quota.ts';
import { readyForRematch } from '#server/table/lifecycle/rematch.ts';
import { isBlocked } from '#server/table/seats/blocking.ts';
import { whyUnseated } from '#server/table/seats/holders.ts';
import { type Credentials, seatOf } from '#server/table/state.ts';
import type { Table } from '#server/table/table.ts';
import { GROUP_CALLS } from './group-calls.ts';
import { SEAT_CALLS } from './seat-calls.ts';

export type SeatReservation = matchMaker.ISeatReservation;
/** A tab whose socket has gone silent names its room, and needs a reservation only for another. */
type Wish = Reservation & { unlessIn?: string };
export type Reserve = (
  table: Table,
  terms: Wish,
) => Promise<SeatReservation | 'unmoved' | undefined>;
export type ReservationRefusal =
  | ReturnType<typeof whyUnseated>
  | 'storedTooMuch'
  | 'blocked'
  | 'noSpectators'
  | 'crowded'
  | 'unmoved';

/** Where a call comes from, if it is from a visitor. */
export interface Caller {
  address?: string;
}

/** All that is asked of a live table from outside its room. Terms and results are plain JSON. */
export function tableCallsWith(reserve: Reserve, quota: StorageQuota) {
  async function reserveSeat(
    table: Table,
    terms: Credentials & Wish,
  ): Promise<SeatReservation | ReservationRefusal> {
    const { state, presence } = table;
    const { address, watcherHash, unlessIn } = terms;
    if (terms.tokenHash === undefined && terms.playerHash === undefined) {
      if (isBlocked(state, watcherHash)) return 'blocked';
      if (state.access.spectatorLimit === 0) return 'noSpectators';
      if (presence.spectators >= state.access.spectatorLimit) return 'crowded';
      return (await reserve(table, { address, watcherHash, unlessIn })) ?? 'crowded';
    }
    const tokenHash = state.seats[seatOf(state, terms) ?? -1]?.tokenHash;
    if (tokenHash === undefined) return whyUnseated(state, terms);
    if (!quota.allows(address, 'play')) return 'storedTooMuch';
    return (await reserve(table, { tokenHash, address, unlessIn })) ?? 'crowded';
  }

  return {
    open: async (_table: Table, _terms: object): Promise<void> => undefined,
    reserve: reserveSeat,
    readyForRematch,
    ...SEAT_CALLS,
    ...GROUP_CALLS,
  };
}

export type TableCalls = ReturnType<typeof tableCallsWith>;
export type TableCall = keyof TableCalls;
export type TermsOf<Name extends TableCall> = Parameters<TableCalls[Name]>[1] & Caller;
export type ResultOf<Name extends TableCall> = Awaited<ReturnType<TableCalls[Name]>>;
