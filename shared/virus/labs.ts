import { distinct } from '#shared/lists.ts';
import type { Board } from './board.ts';
import { CORNER_DIRECTIONS, CORNERS, cellAt, type GridPoint, positionOf } from './grid.ts';
import { heroesInside } from './occupants.ts';
import { forHeroes } from './options.ts';
import type { Colour } from './vocabulary.ts';

const MARKS_NEEDED = [2, 3, 4, 4];
/** Only a lone hero completes a Lab with fewer, and then a third card pays the second clue. */
const MARKS_TO_DOUBLE = 3;

/** V-68 */
export function marksNeeded(board: Board): number {
  return forHeroes(MARKS_NEEDED, heroesInside(board).length);
}

/** The colours of the rooms whose Lab corner touches a grid point. */
export function marksAt(board: Board, point: GridPoint): Colour[] {
  const { x, y } = positionOf(point);
  return CORNERS.flatMap((corner) => {
    const toward = CORNER_DIRECTIONS[corner];
    const room = board.rooms[cellAt(x - toward.x / 2, y - toward.y / 2)];
    return room?.lab === corner && room.colour ? [room.colour] : [];
  });
}

/** The clues that a grid point with these marks has yet to pay. */
export function cluesDue(board: Board, point: GridPoint, marks: readonly Colour[]): number {
  if (marks.length < marksNeeded(board)) return 0;
  const paid = board.labs[point]?.cluesPaid ?? 0;
  const double = marks.length >= MARKS_TO_DOUBLE && distinct(marks).length === 1;
  return Math.max(0, (double ? 2 : 1) - paid);
}
