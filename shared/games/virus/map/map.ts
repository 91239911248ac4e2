import { required } from '#shared/lists.ts';
import type { Board, EdgeToken, Room } from '../board.ts';
import type { Colour } from '../vocabulary.ts';
import { hasColour } from './colours.ts';
import { type Cell, edgeOf, neighbour, OPPOSITE, SIDES, type Side } from './grid.ts';
import { isOpen } from './openings.ts';

export function roomAt(board: Board, cell: Cell): Room {
  return required(board.rooms[cell], `room at ${cell}`);
}

export function tokenOn(board: Board, cell: Cell, side: Side): EdgeToken | undefined {
  return board.edges[edgeOf(cell, side)];
}

export function isBreached(board: Board, cell: Cell, side: Side): boolean {
  return tokenOn(board, cell, side)?.kind === 'breach';
}

export function isDoorClosed(board: Board, cell: Cell, side: Side): boolean {
  return tokenOn(board, cell, side)?.closed === true;
}

/** The room has an opening or a breach on that side, whatever lies beyond. */
export function hasGap(board: Board, cell: Cell, side: Side): boolean {
  const room = board.rooms[cell];
  return room !== undefined && (isOpen(room.openings, side) || isBreached(board, cell, side));
}

export function isConnected(board: Board, cell: Cell, side: Side): boolean {
  return hasGap(board, cell, side) && hasGap(board, neighbour(cell, side), OPPOSITE[side]);
}

/** Connected, with no closed door: what sight and smell can cross. */
export function isAirOpen(board: Board, cell: Cell, side: Side): boolean {
  return isConnected(board, cell, side) && !isDoorClosed(board, cell, side);
}

export type Crossing = (board: Board, cell: Cell, side: Side) => boolean;

/** Steps from a room to each room within range, nearest first. */
export function distancesFrom(
  board: Board,
  from: Cell,
  crosses: Crossing = isConnected,
  range: number = Number.POSITIVE_INFINITY,
): Map<Cell, number> {
  const distances = new Map([[from, 0]]);
  // A Map visits entries added during the loop, so it is its own queue.
  for (const [cell, distance] of distances) {
    if (distance >= range) break;
    for (const side of SIDES) {
      const next = neighbour(cell, side);
      if (!distances.has(next) && crosses(board, cell, side)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** The rooms of a colour that can be reached from one of them through rooms of that colour. */
export function sameColourAround(
  board: Board,
  from: Cell,
  colour: Colour,
  crosses: Crossing,
): Cell[] {
  const staysInColour: Crossing = (_, cell, side) =>
    hasColour(board.rooms[neighbour(cell, side)], colour) && crosses(board, cell, side);
  return hasColour(board.rooms[from], colour)
    ? [...distancesFrom(board, from, staysInColour).keys()]
    : [];
}

export function cubesIn(room: Room): number {
  return Object.values(room.cubes).reduce((total, cubes) => total + cubes, 0);
}

export function explosivesIn(room: Room): number {
  return Object.values(room.planted).reduce((total, planted) => total + planted, room.armed);
}
