import type { Board } from '#shared/virus/board.ts';
import { type Cell, neighbour, SIDES, type Side } from '#shared/virus/grid.ts';
import { hasGap, isConnected, roomAt } from '#shared/virus/map.ts';
import { isOpen, type Openings, openingsOf } from '#shared/virus/openings.ts';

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
