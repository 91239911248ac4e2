import type { Board } from '../board.ts';
import { columnOf, rowOf } from './town.ts';
import { isOpen } from './walks.ts';

function isObstacle(board: Board, tile: number): boolean {
  return !isOpen(board, tile) || board.cargo.some((marker) => marker.tile === tile);
}

/** The first tile that blocks the line between two centres, if any does (NV-35). */
export function blockerBetween(board: Board, from: number, to: number): number | undefined {
  const { town } = board;
  const [across, down] = [
    columnOf(town, to) - columnOf(town, from),
    rowOf(town, to) - rowOf(town, from),
  ];
  const [sideways, downward] = [Math.sign(across), Math.sign(down) * town.size];
  let [tile, columns, rows] = [from, 0, 0];
  while (tile !== to) {
    // Below 0 the line leaves this tile by its side, above 0 by its top or foot, and at 0 by a corner.
    const exit = (1 + 2 * columns) * Math.abs(down) - (1 + 2 * rows) * Math.abs(across);
    if (exit === 0 && isObstacle(board, tile + sideways) && isObstacle(board, tile + downward))
      return tile + sideways;
    if (exit <= 0) [tile, columns] = [tile + sideways, columns + 1];
    if (exit >= 0) [tile, rows] = [tile + downward, rows + 1];
    if (tile !== to && isObstacle(board, tile)) return tile;
  }
  return undefined;
}
