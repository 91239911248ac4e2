import { distinct } from '#shared/lists.ts';
import type { Board } from './board.ts';
import {
  type Cell,
  CORNER_DIRECTIONS,
  CORNERS,
  type Corner,
  cellAt,
  type GridPoint,
  isOnMap,
  positionOf,
} from './grid.ts';
import { headCount } from './occupants.ts';
import { forHeroes } from './options.ts';
import type { RoomColour } from './vocabulary.ts';

const MARKS_NEEDED = [2, 3, 4, 4];
/** Only a lone hero completes a Lab with fewer, and then a third card pays the second clue. */
const MARKS_TO_DOUBLE = 3;

/** V-68 */
export function marksNeeded(board: Board): number {
  return forHeroes(MARKS_NEEDED, headCount(board));
}

/** The cell that touches a grid point with this corner. */
function cellWith(point: GridPoint, corner: Corner): Cell {
  const [{ x, y }, toward] = [positionOf(point), CORNER_DIRECTIONS[corner]];
  return cellAt(x - toward.x / 2, y - toward.y / 2);
}

/** The colours of the rooms whose Lab corner touches a grid point. */
export function marksAt(board: Board, point: GridPoint): RoomColour[] {
  return CORNERS.flatMap((corner) => {
    const room = board.rooms[cellWith(point, corner)];
    return room?.lab === corner && room.colour ? [room.colour] : [];
  });
}

/** The empty cells in which one more Lab corner would draw a clue, each with that corner. */
export function labOpenings(board: Board): { cell: Cell; corner: Corner }[] {
  return Object.entries(board.labs)
    .filter(
      ([point, { cluesPaid }]) =>
        cluesPaid === 0 && marksAt(board, point).length === marksNeeded(board) - 1,
    )
    .flatMap(([point]) => CORNERS.map((corner) => ({ cell: cellWith(point, corner), corner })))
    .filter(({ cell }) => isOnMap(cell) && !board.rooms[cell]);
}

/** The clues that a grid point with these marks has yet to pay. */
export function cluesDue(board: Board, point: GridPoint, marks: readonly RoomColour[]): number {
  if (marks.length < marksNeeded(board)) return 0;
  const paid = board.labs[point]?.cluesPaid ?? 0;
  const double = marks.length >= MARKS_TO_DOUBLE && distinct(marks).length === 1;
  return Math.max(0, (double ? 2 : 1) - paid);
}
