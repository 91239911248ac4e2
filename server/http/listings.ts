import { tableRefusal } from '#server/table/refusals.ts';
import { judgeSitting } from '#server/table/seating.ts';
import type { Store, StoredTable } from '#server/table/store.ts';
import { summaryOf } from '#server/table/summary.ts';
import type { Tables } from '#server/table/tables.ts';
import { distinct } from '#shared/lists.ts';
import type { Listing } from '#shared/table/listing.ts';

const LISTED_TABLES = 50;
/** A table has nobody at it when it is made, and is listed however many others are occupied. */
const NEWEST_ALWAYS_LISTED = 10;

/** A table as seen from outside, by one who has its invitation or only its watch link. */
export function listingOf(tables: Tables, stored: StoredTable, invited: boolean): Listing {
  const { id, watchId, status, options, deal, seats, access, rematch } = stored;
  const game = tables.gameOf(stored);
  const closed = judgeSitting(game, stored) ?? (invited ? undefined : tableRefusal('watchOnly'));
  const table = tables.occupied(id);
  const played = table?.state.game;
  return {
    id: closed ? watchId : id,
    watchId,
    game: game.id,
    status,
    options,
    seats,
    seatLimit: game.seatLimit(options),
    deal,
    untimed: game.isUntimed(options) || undefined,
    closed,
    watchable: access.spectatorLimit > 0,
    rematch,
    live: table && {
      watching: table.presence.spectators,
      stage: played && game.stage(game.publicView(played)),
    },
  };
}

/** Those that someone is at come first, so that no number of empty ones can push them off. */
export async function publicListings(store: Store, tables: Tables): Promise<Listing[]> {
  const newest = (await store.listed(LISTED_TABLES)).filter(({ game }) => tables.gameNamed(game));
  const occupied = tables
    .allOccupied()
    .filter(({ state }) => state.access.listed && state.status !== 'ended')
    .slice(0, LISTED_TABLES)
    .map(({ game, record, state }) => ({ ...record, ...summaryOf(game, state) }));
  const shown = distinct([...occupied, ...newest], ({ id }) => id).slice(
    0,
    Math.max(LISTED_TABLES, occupied.length + NEWEST_ALWAYS_LISTED),
  );
  // Listing a lobby is inviting everyone to it.
  return shown.map((table) => listingOf(tables, tables.asItWillOpen(table), true));
}
