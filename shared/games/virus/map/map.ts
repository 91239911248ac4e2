import { required, sum } from '#shared/lists.ts';
import type { Board, EdgeToken, Room } from '../board.ts';
import type { Colour } from '../vocabulary.ts';
import { hasColour } from './colours.ts';
import { borderOf, bordersOf, type Cell, edgeOf, neighbour, type Side } from './grid.ts';
import { isOpen, opensBothWays } from './openings.ts';

export function roomAt(board: Board, cell: Cell): Room {
  return board.rooms[cell] ?? required<Room>(undefined, `room at ${cell}`);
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
  const { beyond, edge } = borderOf(cell, side);
  const other = board.rooms[beyond];
  const room = other && board.rooms[cell];
  if (!room) return false;
  return opensBothWays(room.openings, other.openings, side) || board.edges[edge]?.kind === 'breach';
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
    for (const { side, beyond } of bordersOf(cell)) {
      if (!distances.has(beyond) && crosses(board, cell, side)) distances.set(beyond, distance + 1);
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
  return sum(Object.values(room.cubes), (cubes) => cubes);
}

export function explosivesIn(room: Room): number {
  return Object.values(room.planted).reduce((total, planted) => total + planted, room.armed);
}
