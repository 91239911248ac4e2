import { distinct } from '#shared/lists.ts';
import type { Listing } from '#shared/table/listing.ts';
import { MOST_TOKENS_SHOWN } from '#shared/table/protocol.ts';
import { ApiError, callApi } from './api.ts';
import { forget, keysLike, recall, remember } from './memory.ts';
import { keepSeat, markUnfinished, tokenFor } from './seats.ts';

/** For so long after an ending, the front page keeps looking for a rematch. */
const REMATCH_AWAITED_MS = 24 * 3_600_000;
const MOST_ENDINGS_FOLLOWED = 3;

/** A finished game leaves "Your games" but keeps its token, for the ending and a rematch. */
export function markEnded(table: string): void {
  markUnfinished(table, false);
  remember(`ended ${table}`, String(Date.now()));
}

function lastSeen(table: string): number {
  return Number(recall(`unfinished ${table}`) ?? recall(`ended ${table}`) ?? 0);
}

function latestFirst(tables: string[]): string[] {
  return tables.sort((one, other) => lastSeen(other) - lastSeen(one));
}

/** For a `catch`: an answer with this status means that there is nothing to be found. */
function noneIf(status: number): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof ApiError && error.status === status) return undefined;
    throw error;
  };
}

/** Files a seat that a rematch holds for the token of an earlier table, and gives the table's id. */
export async function findHeldSeat(table: string): Promise<string | undefined> {
  const all = distinct(latestFirst(keysLike('token ')).map(tokenFor));
  if (all.length === 0) return undefined;
  const held = await callApi<{ id: string; token: string }>(`tables/${table}/held-seat`, {
    tokens: all.slice(0, MOST_TOKENS_SHOWN),
  }).catch(noneIf(401));
  if (held && tokenFor(held.id) !== held.token) {
    keepSeat(held.id, held.token);
    remember(`held ${held.id}`, 'yes');
  }
  return held?.id;
}

/** True once, when a player first comes to a seat that was found for them. */
export function claimHeldSeat(table: string): boolean {
  const held = recall(`held ${table}`) !== undefined;
  forget(`held ${table}`);
  return held;
}

/** Puts the rematches of the last few games among "Your games". */
export async function findRematches(): Promise<void> {
  for (const table of latestFirst(keysLike('ended ')).slice(0, MOST_ENDINGS_FOLLOWED)) {
    const listing = await callApi<Listing>(`tables/${table}/listing`).catch(noneIf(404));
    if (listing?.rematch) await findHeldSeat(listing.rematch);
    const awaited =
      listing && !listing.rematch && Date.now() - lastSeen(table) < REMATCH_AWAITED_MS;
    if (!awaited) forget(`ended ${table}`);
  }
}
