import { withoutInvitations } from '#server/table/seats/invitations.ts';
// Taking, finding and moving seats. Each is checked in the table's queue, so two at once cannot both pass.

import { holderOf, whyNoHostCode, whyUnseated } from '#server/table/seats/holders.ts';
import {
  type Credentials,
  invitationOf,
  type SeatHolder,
  seatOf,
  type TableState,
} from '#server/table/state.ts';
import type { Table } from '#server/table/table.ts';
import { type Answer, OK, refuse } from '#shared/table/answer.ts';
import { tableRefusal } from '#shared/table/refusals.ts';

type From<Terms> = Terms & { address: string };

/** It is `kept` if the caller's browser had that seat already, and then the new token holds nothing. */
export type SeatAnswer = Answer & { kept?: boolean };

const KEPT: SeatAnswer = { ok: true, kept: true };

function unseated(state: TableState, shown: Credentials): Answer {
  return refuse(tableRefusal(whyUnseated(state, shown)));
}

function sit(
  table: Table,
  { name, code, address, ...holder }: From<SeatHolder & { name: string; code: string }>,
): Promise<SeatAnswer> {
  return table.submit((state) => {
    if (seatOf(state, { playerHash: holder.playerHash }) !== undefined) return KEPT;
    if (code !== invitationOf(table.record, state))
      return refuse(tableRefusal('invitationReplaced'));
    return { kind: 'sit', name: withoutInvitations(table, name), ...holder };
  }, address);
}

/** The place of the first of them that holds a seat, or -1. */
async function findHolder(
  { state }: Table,
  { tokenHashes }: { tokenHashes: string[] },
): Promise<number> {
  return tokenHashes.findIndex((tokenHash) => seatOf(state, { tokenHash }) !== undefined);
}

async function findSeat({ state }: Table, shown: Credentials): Promise<Answer> {
  return seatOf(state, shown) === undefined ? unseated(state, shown) : OK;
}

/** Gives the invitation to the rematch too, where the same token may hold a seat. */
async function adoptToken(
  table: Table,
  { address, ...holder }: From<Required<SeatHolder>>,
): Promise<SeatAnswer & { rematch?: string }> {
  const answer = await table.submit((state) => {
    const held = holderOf(state, holder.tokenHash);
    // Any other refusal would tell a guesser that the table exists.
    if (!held) return refuse(tableRefusal('wrongToken'));
    return held.playerHash === holder.playerHash ? KEPT : { kind: 'adoptToken', ...holder };
  }, address);
  return { ...answer, rematch: table.state.rematch?.id };
}

/** Gives the token of the seat that a code is to move: the caller's own, or that of an absent `target`. */
async function prepareTransfer(
  table: Table,
  { address, target, ...shown }: From<Credentials & { target?: { seat: number; name?: string } }>,
): Promise<Answer & { tokenHash?: string }> {
  let tokenHash: string | undefined;
  const answer = await table.submit((state) => {
    const asker = seatOf(state, shown);
    if (asker === undefined) return unseated(state, shown);
    tokenHash = state.seats[target?.seat ?? asker]?.tokenHash;
    if (!target) return OK;
    const refusal = whyNoHostCode(state, asker, target, table.presence);
    return refusal ? refuse(refusal) : { kind: 'hostCode', seat: target.seat };
  }, address);
  return answer.ok ? { ...answer, tokenHash } : answer;
}

function transfer(
  table: Table,
  {
    from,
    to,
    playerHash,
    byHost,
    address,
  }: From<{ from: string; to: string; playerHash?: string; byHost: boolean }>,
): Promise<SeatAnswer> {
  return table.submit((state) => {
    const seat = seatOf(state, { tokenHash: from });
    if (seat === undefined) return refuse(tableRefusal('unknownSeatCode'));
    if (seat === seatOf(state, { playerHash })) return KEPT;
    if (byHost && table.presence.seats().includes(seat))
      return refuse(tableRefusal('unknownSeatCode'));
    return { kind: 'transfer', seat, tokenHash: to, playerHash, byHost };
  }, address);
}

export const SEAT_CALLS = { sit, findHolder, findSeat, adoptToken, prepareTransfer, transfer };
