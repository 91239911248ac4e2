import { startingAvatars, startingSides } from '#shared/table/sides.ts';
import type { SeatSummary, TableView } from '#shared/table/state.ts';

/** The figure that a seat would start with, and whether it is given that against its own pick. */
export function ownFigure(table: TableView, mine: SeatSummary | undefined) {
  const avatars = startingAvatars(startingSides(table), table.seats);
  const starting = mine && avatars[table.seats.indexOf(mine)];
  return { starting, isDrafted: starting !== mine?.avatar };
}
