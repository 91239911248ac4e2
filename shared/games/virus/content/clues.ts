import { range, required } from '#shared/lists.ts';
import type { Position } from '../map/grid.ts';
import type { Colour } from '../vocabulary.ts';

const within = (value: number, least: number, most: number): boolean =>
  value >= least && value <= most;

/** Each is crossed by any way to an Exit, so that it seldom singles out a room by itself. */
export const ZONES = {
  innerRing: ({ x, y }) => within(Math.abs(x) + y, 4, 7),
  outerRing: ({ x, y }) => within(Math.abs(x) + y, 6, 9),
  outer: ({ x, y }) => Math.abs(x) + y >= 6,
  belt: ({ y }) => within(y, 3, 6),
  deep: ({ y }) => y >= 4,
  aisles: ({ x, y }) => within(Math.abs(x), 2, 5) && y >= 1,
  evenRows: ({ x, y }) => y % 2 === 0 && Math.abs(x) + y >= 4,
  evenColumns: ({ x, y }) => x % 2 === 0 && Math.abs(x) + y >= 4,
  // Only in games that were dealt them.
  west: ({ x }) => x < 0,
  east: ({ x }) => x > 0,
  front: ({ y }) => y <= 2,
  back: ({ y }) => y >= 3,
  middle: ({ x }) => Math.abs(x) <= 2,
  wings: ({ x }) => Math.abs(x) > 2,
  near: ({ x, y }) => Math.abs(x) + y <= 5,
  far: ({ x, y }) => Math.abs(x) + y > 5,
} satisfies Record<string, (position: Position) => boolean>;
export type Zone = keyof typeof ZONES;

export type Clue =
  | { kind: 'openings'; openings: number }
  | { kind: 'group'; colour: Colour }
  | { kind: 'token'; token: 'door' | 'breach' }
  | { kind: 'besideTrap' }
  | { kind: 'filled' }
  | { kind: 'zone'; zone: Zone }
  | { kind: 'beside'; colour: Colour }
  | { kind: 'empty' };

/** V-71. A game stores a clue by its place here, from 1, so a place never changes its meaning. */
const CLUES: readonly Clue[] = [
  { kind: 'openings', openings: 4 },
  { kind: 'openings', openings: 3 },
  { kind: 'openings', openings: 2 },
  { kind: 'openings', openings: 1 },
  { kind: 'group', colour: 'red' },
  { kind: 'group', colour: 'yellow' },
  { kind: 'group', colour: 'blue' },
  { kind: 'group', colour: 'green' },
  { kind: 'token', token: 'door' },
  { kind: 'token', token: 'breach' },
  { kind: 'besideTrap' },
  { kind: 'filled' },
  { kind: 'zone', zone: 'west' },
  { kind: 'zone', zone: 'east' },
  { kind: 'zone', zone: 'front' },
  { kind: 'zone', zone: 'back' },
  { kind: 'zone', zone: 'middle' },
  { kind: 'zone', zone: 'wings' },
  { kind: 'zone', zone: 'near' },
  { kind: 'zone', zone: 'far' },
  { kind: 'beside', colour: 'blue' },
  { kind: 'beside', colour: 'yellow' },
  { kind: 'beside', colour: 'red' },
  { kind: 'beside', colour: 'green' },
  { kind: 'empty' },
  { kind: 'zone', zone: 'innerRing' },
  { kind: 'zone', zone: 'outerRing' },
  { kind: 'zone', zone: 'outer' },
  { kind: 'zone', zone: 'belt' },
  { kind: 'zone', zone: 'deep' },
  { kind: 'zone', zone: 'aisles' },
  { kind: 'zone', zone: 'evenRows' },
  { kind: 'zone', zone: 'evenColumns' },
];

export const HIGHEST_CLUE = CLUES.length;

const FIRST_CLUES = range(25).map((index) => index + 1);

/** The deck in the order of the book, whose 13 to 20 are our zones. */
export const CLUE_NUMBERS: readonly number[] = FIRST_CLUES.map((number) =>
  number >= 13 && number <= 20 ? number + 13 : number,
);

/** The 25 clues that a game was dealt. */
export function cluesDealt({ oldCards }: { oldCards?: boolean }): readonly number[] {
  return oldCards ? FIRST_CLUES : CLUE_NUMBERS;
}

export function clueNumbered(number: number): Clue {
  return required(CLUES[number - 1], `clue ${number}`);
}
