import type { matchMaker } from '@colyseus/core';
import type { Reservation } from '#server/rooms/table-room.ts';
import { whyUnseated } from '#server/table/holders.ts';
import type { StorageQuota } from '#server/table/quota.ts';
import { readyForRematch } from '#server/table/rematch.ts';
import { type Credentials, seatOf } from '#server/table/state.ts';
import type { Table } from '#server/table/table.ts';
import { SEAT_ERRANDS } from './seat-errands.ts';

export type SeatReservation = matchMaker.ISeatReservation;
export type Reserve = (table: Table, terms: Reservation) => Promise<SeatReservation | undefined>;
export type Unwelcome =
  ReturnType<typeof whyUnseated> | 'storedTooMuch' | 'noSpectators' | 'crowded';

/** Where an errand comes from, if it is from a visitor. */
export interface Caller {
  address?: string;
}

/** All that is asked of a live table from outside its room. Terms and results are plain JSON. */
export function errandsWith(reserve: Reserve, quota: StorageQuota) {
  async function reserveSeat(
    table: Table,
    terms: Credentials & Reservation,
  ): Promise<SeatReservation | Unwelcome> {
    const { state, presence } = table;
    const { address } = terms;
    if (terms.tokenHash === undefined && terms.playerHash === undefined) {
      if (state.access.spectatorLimit === 0) return 'noSpectators';
      if (presence.spectators >= state.access.spectatorLimit) return 'crowded';
      return (await reserve(table, { address })) ?? 'crowded';
    }
    const tokenHash = state.seats[seatOf(state, terms) ?? -1]?.tokenHash;
    if (tokenHash === undefined) return whyUnseated(state, terms);
    if (!quota.allows(address, 'play')) return 'storedTooMuch';
    return (await reserve(table, { tokenHash, address })) ?? 'crowded';
  }

  return {
    open: async (_table: Table, _terms: object): Promise<void> => undefined,
    reserve: reserveSeat,
    readyForRematch,
    ...SEAT_ERRANDS,
  };
}

export type Errands = ReturnType<typeof errandsWith>;
export type Errand = keyof Errands;
export type TermsOf<Name extends Errand> = Parameters<Errands[Name]>[1] & Caller;
export type ResultOf<Name extends Errand> = Awaited<ReturnType<Errands[Name]>>;
