import { LISTED_TABLES, type ListedTable } from '#server/site/node-api.ts';
import type { Tables } from '#server/table/lifecycle/tables.ts';
import { whyCannotSit } from '#server/table/seats/seating.ts';
import { distinct } from '#shared/lists.ts';
import type { Listing } from '#shared/table/listing.ts';
import type { OwnListing } from '#shared/table/player.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import type { ApiSetup } from './api.ts';

/** A table has nobody at it when it is made, and is listed however many others are occupied. */
const NEWEST_ALWAYS_LISTED = 10;
const MOST_OWN_TABLES = 100;

/** A table as seen from outside, by one who has its invitation or only its watch link. */
export function listingOf(tables: Tables, stored: ListedTable, invited: boolean): Listing {
  const { id, watchId, status, options, deal, seats, access, rematch, live } = stored;
  const game = tables.gameOf(stored);
  const closed = whyCannotSit(game, stored) ?? (invited ? undefined : tableRefusal('watchOnly'));
  return {
    id: closed ? watchId : id,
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
    rematch,
    live,
  };
}

/** Those that someone is at come first, so that no number of empty ones can push them off. */
export async function publicListings({ store, tables, site }: ApiSetup): Promise<Listing[]> {
  const isKnown = ({ game }: ListedTable): boolean => tables.gameNamed(game) !== undefined;
  const newest = await site.summariesOnceLoaded(
    (await store.listed(LISTED_TABLES)).filter(isKnown),
  );
  const occupied = (await site.occupied()).filter(isKnown).slice(0, LISTED_TABLES);
  const shown = distinct<ListedTable>([...occupied, ...newest], ({ id }) => id).slice(
    0,
    Math.max(LISTED_TABLES, occupied.length + NEWEST_ALWAYS_LISTED),
  );
  // Listing a lobby is inviting everyone to it.
  return shown.map((table) => listingOf(tables, table, true));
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
  return (await site.summariesOnceLoaded(rows)).map((row) => ({
    ...listingOf(tables, row, true),
    id: row.id,
    openedAt: row.openedAt,
    awaited: row.awaited?.includes(row.tokenHash) || undefined,
    displaced: row.displaced || undefined,
  }));
}
