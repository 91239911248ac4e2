import { required } from '#shared/lists.ts';
import type { Position } from '../map/grid.ts';
import type { Colour } from '../vocabulary.ts';

export const ZONES = {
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

/** V-71, in the order of their numbers. */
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
];

export const CLUE_NUMBERS: readonly number[] = CLUES.map((_, index) => index + 1);

export function clueNumbered(number: number): Clue {
  return required(CLUES[number - 1], `clue ${number}`);
}
