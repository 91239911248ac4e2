import type { matchMaker } from '@colyseus/core';
import type { Reservation } from '#server/rooms/table-room.ts';
import { tableRefusal } from '#server/table/refusals.ts';
import { readyForRematch } from '#server/table/rematch.ts';
import { seatHeldBy } from '#server/table/state.ts';
import type { Table } from '#server/table/table.ts';
import { type Answer, refuse } from '#shared/table/answer.ts';

export type SeatReservation = matchMaker.ISeatReservation;
export type Reserve = (table: Table, terms: Reservation) => Promise<SeatReservation | undefined>;
export type Unwelcome = 'wrongToken' | 'noSpectators' | 'crowded';

function whyUnwelcome(
  { state, presence }: Table,
  { tokenHash }: Reservation,
): Unwelcome | undefined {
  if (tokenHash !== undefined)
    return seatHeldBy(state, tokenHash) === undefined ? 'wrongToken' : undefined;
  if (state.access.spectatorLimit === 0) return 'noSpectators';
  return presence.spectators >= state.access.spectatorLimit ? 'crowded' : undefined;
}

/** All that is asked of a live table from outside its room. Terms and results are plain JSON. */
export function errandsWith(reserve: Reserve) {
  return {
    open: async (_table: Table, _terms: object): Promise<void> => undefined,

    sit(table: Table, { name, tokenHash }: { name: string; tokenHash: string }): Promise<Answer> {
      return table.submit(() => ({ kind: 'sit', name: table.withoutInvitations(name), tokenHash }));
    },

    /** The place of the first of them that holds a seat, or -1. */
    findHolder: async ({ state }: Table, { tokenHashes }: { tokenHashes: string[] }) =>
      tokenHashes.findIndex((tokenHash) => seatHeldBy(state, tokenHash) !== undefined),

    transfer(table: Table, { from, to }: { from: string; to: string }): Promise<Answer> {
      return table.submit((state) => {
        const seat = seatHeldBy(state, from);
        if (seat === undefined) return refuse(tableRefusal('unknownSeatCode'));
        return { kind: 'transfer', seat, tokenHash: to };
      });
    },

    reserve: async (table: Table, terms: Reservation): Promise<SeatReservation | Unwelcome> =>
      whyUnwelcome(table, terms) ?? (await reserve(table, terms)) ?? 'crowded',

    readyForRematch,
  };
}

export type Errands = ReturnType<typeof errandsWith>;
export type Errand = keyof Errands;
export type TermsOf<Name extends Errand> = Parameters<Errands[Name]>[1];
export type ResultOf<Name extends Errand> = Awaited<ReturnType<Errands[Name]>>;
