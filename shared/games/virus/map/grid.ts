import { range } from '#shared/lists.ts';

/** "x,y". North is +y. Edges and grid points are named the same way, by their half coordinates. */
export type Cell = string;
export type EdgeId = string;
export type GridPoint = string;

export const SIDES = ['north', 'east', 'south', 'west'] as const;
export type Side = (typeof SIDES)[number];

export const CORNERS = ['northEast', 'southEast', 'southWest', 'northWest'] as const;
export type Corner = (typeof CORNERS)[number];

export interface Position {
  x: number;
  y: number;
}

/** V-2 */
export const START: Cell = '0,0';
const HALF_WIDTH = 8;
const HEIGHT = 12;

export const DIRECTIONS: Record<Side, Position> = {
  north: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: -1 },
  west: { x: -1, y: 0 },
};

export const CORNER_DIRECTIONS: Record<Corner, Position> = {
  northEast: { x: 1, y: 1 },
  southEast: { x: 1, y: -1 },
  southWest: { x: -1, y: -1 },
  northWest: { x: -1, y: 1 },
};

export const OPPOSITE: Record<Side, Side> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
};

export function cellAt(x: number, y: number): Cell {
  return `${x},${y}`;
}

/** The map's cells, which are asked for far too often to parse each time. */
const POSITIONS = new Map<string, Position>();

export function positionOf(place: Cell | EdgeId | GridPoint): Position {
  const known = POSITIONS.get(place);
  if (known) return known;
  const [x = 0, y = 0] = place.split(',').map(Number);
  return { x, y };
}

function shifted(cell: Cell, direction: Position, amount: number): string {
  const { x, y } = positionOf(cell);
  return cellAt(x + direction.x * amount, y + direction.y * amount);
}

export const ALL_CELLS: readonly Cell[] = range(HEIGHT).flatMap((y) =>
  range(2 * HALF_WIDTH + 1).map((column) => cellAt(column - HALF_WIDTH, y)),
);

for (const cell of ALL_CELLS) POSITIONS.set(cell, positionOf(cell));

/** A side of a cell. The cell beyond it may lie off the map. */
export interface Border {
  side: Side;
  beyond: Cell;
  edge: EdgeId;
}

function bordersAround(cell: Cell): Border[] {
  return SIDES.map((side) => ({
    side,
    beyond: shifted(cell, DIRECTIONS[side], 1),
    edge: shifted(cell, DIRECTIONS[side], 0.5),
  }));
}

/** Every search of the map asks for neighbours and edges, so their names are worked out once. */
const BORDERS = new Map(ALL_CELLS.map((cell) => [cell, bordersAround(cell)]));

export function isOnMap(cell: Cell): boolean {
  return BORDERS.has(cell);
}

/** In the order of `SIDES`. */
export function bordersOf(cell: Cell): readonly Border[] {
  return BORDERS.get(cell) ?? bordersAround(cell);
}

export function borderOf(cell: Cell, side: Side): Border {
  const index = side === 'north' ? 0 : side === 'east' ? 1 : side === 'south' ? 2 : 3;
  return bordersOf(cell)[index] as Border;
}

/** The cell beyond a side, which may lie off the map. */
export function neighbour(cell: Cell, side: Side): Cell {
  return borderOf(cell, side).beyond;
}

export function edgeOf(cell: Cell, side: Side): EdgeId {
  return borderOf(cell, side).edge;
}

export function pointOf(cell: Cell, corner: Corner): GridPoint {
  return shifted(cell, CORNER_DIRECTIONS[corner], 0.5);
}

export function sideToward(from: Cell, to: Cell): Side | undefined {
  return bordersOf(from).find(({ beyond }) => beyond === to)?.side;
}

/** In one row or one column. */
export function areInLine(one: Cell, other: Cell): boolean {
  const [a, b] = [positionOf(one), positionOf(other)];
  return a.x === b.x || a.y === b.y;
}

/** Steps between two cells if there were no walls. */
export function gridDistance(from: Cell, to: Cell): number {
  const [a, b] = [positionOf(from), positionOf(to)];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
