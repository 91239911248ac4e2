import { distinct } from '#shared/lists.ts';
import type { Board } from '../board.ts';
import {
  type Cell,
  CORNER_DIRECTIONS,
  CORNERS,
  type Corner,
  cellAt,
  type GridPoint,
  isOnMap,
  positionOf,
} from '../map/grid.ts';
import { headCount } from '../map/occupants.ts';
import { forHeroes } from '../options.ts';
import type { RoomColour } from '../vocabulary.ts';

const MARKS_NEEDED = [2, 3, 4, 4];
/** Only a lone hero completes a Lab with fewer, and then a third card pays the second clue. */
const MARKS_TO_DOUBLE = 3;

/** V-68 */
export function marksNeeded(board: Board): number {
  return forHeroes(MARKS_NEEDED, headCount(board));
}

/** The screen looks at every Lab after every move, so its cells are named once. */
const cellsByPoint = new Map<GridPoint, { cell: Cell; corner: Corner }[]>();

/** The four cells at a grid point, each with the corner that touches it. */
function cellsAt(point: GridPoint): readonly { cell: Cell; corner: Corner }[] {
  const known = cellsByPoint.get(point);
  if (known) return known;
  const { x, y } = positionOf(point);
  const cells = CORNERS.map((corner) => {
    const toward = CORNER_DIRECTIONS[corner];
    return { cell: cellAt(x - toward.x / 2, y - toward.y / 2), corner };
  });
  if (cells.some(({ cell }) => isOnMap(cell))) cellsByPoint.set(point, cells);
  return cells;
}

/** The colours of the rooms whose Lab corner touches a grid point. */
export function marksAt(board: Board, point: GridPoint): RoomColour[] {
  const marks: RoomColour[] = [];
  for (const { cell, corner } of cellsAt(point)) {
    const room = board.rooms[cell];
    if (room?.lab === corner && room.colour) marks.push(room.colour);
  }
  return marks;
}

/** The empty cells in which one more Lab corner would draw a clue, each with that corner. */
export function labOpenings(board: Board): { cell: Cell; corner: Corner }[] {
  return Object.entries(board.labs)
    .filter(
      ([point, { cluesPaid }]) =>
        cluesPaid === 0 && marksAt(board, point).length >= marksNeeded(board) - 1,
    )
    .flatMap(([point]) => cellsAt(point))
    .filter(({ cell }) => isOnMap(cell) && !board.rooms[cell]);
}

/** The clues that a grid point with these marks has yet to pay. */
export function cluesDue(board: Board, point: GridPoint, marks: readonly RoomColour[]): number {
  if (marks.length < marksNeeded(board)) return 0;
  const paid = board.labs[point]?.cluesPaid ?? 0;
  const double = marks.length >= MARKS_TO_DOUBLE && distinct(marks).length === 1;
  return Math.max(0, (double ? 2 : 1) - paid);
}
