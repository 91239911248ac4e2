import type { Bookmark } from '#server/players/store.ts';
import { LISTED_TABLES, type ListedTable } from '#server/site/node-api.ts';
import type { StoredTable } from '#server/table/journal/store.ts';
import type { Tables } from '#server/table/lifecycle/tables.ts';
import { whyCannotSit } from '#server/table/seats/seating.ts';
import { isAbandoned } from '#server/table/state.ts';
import { distinct } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import type { Listing } from '#shared/table/listing.ts';
import type { FinishedGame, OwnListing } from '#shared/table/player.ts';
import type { ApiSetup } from './api.ts';

/** A table has nobody at it when it is made, and is listed however many others are occupied. */
const NEWEST_ALWAYS_LISTED = 10;
const MOST_OWN_TABLES = 100;

/** A table as seen from outside, by one who has its invitation or only its watch link. */
export function listingOf(tables: Tables, stored: ListedTable, uninvited?: Refusal): Listing {
  const { id, watchId, status, options, deal, seats, access, rematch, live } = stored;
  const game = tables.gameOf(stored);
  const closed = whyCannotSit(game, stored) ?? uninvited;
  return {
    id: closed ? watchId : (stored.invitation ?? id),
    watchId,
    game: game.id,
    status,
    options,
    seats,
    seatLimit: game.seating(options).most,
    deal,
    untimed: game.isUntimed(options) || undefined,
    closed,
    watchable: access.spectatorLimit > 0,
    outcome: stored.outcome,
    rematch,
    live,
  };
}

/** Those that someone is at come first, so that no number of empty ones can push them off. */
export async function publicListings({ store, tables, site }: ApiSetup): Promise<Listing[]> {
  const isKnown = (table: ListedTable): boolean =>
    tables.gameNamed(table.game) !== undefined && !isAbandoned(table);
  const newest = await site.summariesOnceLoaded(
    (await store.listed(LISTED_TABLES)).filter(isKnown),
  );
  const occupied = (await site.occupied()).filter(isKnown).slice(0, LISTED_TABLES);
  const shown = distinct<ListedTable>([...occupied, ...newest], ({ id }) => id).slice(
    0,
    Math.max(LISTED_TABLES, occupied.length + NEWEST_ALWAYS_LISTED),
  );
  // Listing a lobby is inviting everyone to it.
  return shown.map((table) => listingOf(tables, table));
}

/** The unfinished games in which a player has a seat. No table is loaded for this. */
export async function ownListings(
  { store, tables, site }: ApiSetup,
  playerHash: string | undefined,
): Promise<OwnListing[]> {
  if (playerHash === undefined) return [];
  const rows = (await store.tablesOf(playerHash, MOST_OWN_TABLES))
    .filter(({ table }) => tables.gameNamed(table.game))
    .map(({ table, ...own }) => ({ ...table, ...own }));
  const own = (await site.summariesOnceLoaded(rows)).map((row) => ({
    ...listingOf(tables, row),
    id: row.id,
    openedAt: row.openedAt,
    awaited: row.awaited?.includes(row.tokenHash) || undefined,
    displaced: row.displaced || undefined,
  }));
  const urgency = ({ awaited, status }: OwnListing): number =>
    awaited ? 0 : status === 'lobby' ? 2 : 1;
  return own.sort((one, other) => urgency(one) - urgency(other));
}

/** The listings of stored tables, each with what else its row says. Those of unknown games are left out. */
export async function listingsOf<Row extends { table: StoredTable }>(
  { tables, site }: ApiSetup,
  rows: readonly Row[],
): Promise<(Listing & Omit<Row, 'table'>)[]> {
  const known = rows.filter(({ table }) => tables.gameNamed(table.game));
  const current = await site.summariesOnceLoaded(known.map(({ table }) => table));
  return known.map(({ table, ...rest }, at) => ({
    ...listingOf(tables, current[at] ?? table),
    ...rest,
  }));
}

export async function finishedGames(
  setup: ApiSetup,
  playerHash: string | undefined,
  limit: number,
  before?: Bookmark,
): Promise<FinishedGame[]> {
  return playerHash
    ? listingsOf(setup, await setup.store.historyOf(playerHash, limit, before))
    : [];
}
