import { tableRefusal } from '#server/table/refusals.ts';
import { judgeSitting } from '#server/table/seating.ts';
import type { StoredTable } from '#server/table/store.ts';
import type { Tables } from '#server/table/tables.ts';
import { required } from '#shared/lists.ts';
import type { Listing } from '#shared/table/listing.ts';

/** A table as seen from outside, by one who has its invitation or only its watch link. */
export function listingOf(tables: Tables, stored: StoredTable, invited: boolean): Listing {
  const { id, watchId, status, options, seats, access } = stored;
  const game = required(tables.gameNamed(stored.game), `game ${stored.game}`);
  const closed = judgeSitting(game, stored) ?? (invited ? undefined : tableRefusal('watchOnly'));
  const table = tables.inMemory(id);
  const played = table?.state.game;
  return {
    id: closed ? watchId : id,
    watchId,
    game: game.id,
    status,
    options,
    seats,
    seatLimit: game.seatLimit(options),
    closed,
    watchable: access.spectatorLimit > 0,
    live: table && {
      watching: table.presence.spectators,
      stage: played && game.stage(game.publicView(played)),
    },
  };
}
