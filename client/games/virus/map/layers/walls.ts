import type { Board } from '#shared/games/virus/board.ts';
import { type Cell, neighbour, SIDES, type Side } from '#shared/games/virus/map/grid.ts';
import { hasGap, isConnected, roomAt } from '#shared/games/virus/map/map.ts';
import { isOpen, type Openings, openingsOf } from '#shared/games/virus/map/openings.ts';

/** VV-23: the openings that face a wall, once a room has slid. */
export function blindSides(board: Board, cell: Cell): Side[] {
  return SIDES.filter(
    (side) =>
      board.rooms[neighbour(cell, side)] &&
      hasGap(board, cell, side) &&
      !isConnected(board, cell, side),
  );
}

/** VV-24: every other side of the room is drawn as a raised wall. */
export function drawnOpenings(board: Board, cell: Cell): Openings {
  const [{ openings }, blind] = [roomAt(board, cell), blindSides(board, cell)];
  return openingsOf(SIDES.filter((side) => isOpen(openings, side) && !blind.includes(side)));
}
