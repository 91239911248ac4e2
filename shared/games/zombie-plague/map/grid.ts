/** A column's letter and a row's number, as "F7". A1 is in the north-west. */
export type Square = string;

/** Clockwise, which is also the order of the direction roll (ZP-9) and of ties (ZP-54). */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Pose {
  square: Square;
  facing: Direction;
}

export interface Position {
  x: number;
  y: number;
}

export const OFFSETS: Record<Direction, Position> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export const RIGHT_OF: Record<Direction, Direction> = {
  north: 'east',
  east: 'south',
  south: 'west',
  west: 'north',
};

export const OPPOSITE: Record<Direction, Direction> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
};

export const LEFT_OF: Record<Direction, Direction> = {
  north: 'west',
  east: 'north',
  south: 'east',
  west: 'south',
};

const FIRST_COLUMN = 'A'.charCodeAt(0);

export function squareAt(x: number, y: number): Square {
  return `${String.fromCharCode(FIRST_COLUMN + x)}${y + 1}`;
}

export function positionOf(square: Square): Position {
  return { x: square.charCodeAt(0) - FIRST_COLUMN, y: Number(square.slice(1)) - 1 };
}

/** It may be off the map. */
export function squareBeyond(square: Square, direction: Direction): Square {
  const { x, y } = positionOf(square);
  return squareAt(x + OFFSETS[direction].x, y + OFFSETS[direction].y);
}

/** The squares of a rectangle such as "D5:G8", row by row, or the one square that is named. */
export function squaresIn(span: string): Square[] {
  const [first = '', last = first] = span.split(':');
  const [from, to] = [positionOf(first), positionOf(last)];
  const squares: Square[] = [];
  for (let y = from.y; y <= to.y; y++) {
    for (let x = from.x; x <= to.x; x++) squares.push(squareAt(x, y));
  }
  return squares;
}

/** Quarter turns. */
export function turnsBetween(from: Direction, to: Direction): number {
  if (from === to) return 0;
  return OPPOSITE[from] === to ? 2 : 1;
}
