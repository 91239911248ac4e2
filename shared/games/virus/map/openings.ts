import { required, sum } from '#shared/lists.ts';
import type { Shape } from '../vocabulary.ts';
import { CORNERS, type Corner, SIDES, type Side } from './grid.ts';

/** A set of open sides, one bit a side. */
export type Openings = number;

const BITS: Record<Side, number> = { north: 1, east: 2, south: 4, west: 8 };

export function openingsOf(sides: readonly Side[]): Openings {
  return sum(sides, (side) => BITS[side]);
}

export function isOpen(openings: Openings, side: Side): boolean {
  return (openings & BITS[side]) !== 0;
}

/** A room is open on a side, and the room beyond that side is open toward it. */
export function opensBothWays(here: Openings, beyond: Openings, side: Side): boolean {
  return isOpen(here & ((beyond << 2) | (beyond >> 2)), side);
}

export const ALL_OPEN: Openings = openingsOf(SIDES);

const UNTURNED: Record<Shape, Openings> = {
  deadEnd: openingsOf(['north']),
  straight: openingsOf(['north', 'south']),
  bend: openingsOf(['north', 'east']),
  tee: openingsOf(['west', 'north', 'east']),
  cross: ALL_OPEN,
};

export interface Orientation {
  /** Quarter turns clockwise, 0 to 3. */
  turns: number;
  openings: Openings;
  lab?: Corner;
}

export function turned(card: { shape: Shape; lab?: Corner }, turns: number): Orientation {
  const unturned = UNTURNED[card.shape];
  const openings = ((unturned << turns) | (unturned >> (4 - turns))) & ALL_OPEN;
  if (!card.lab) return { turns, openings };
  const lab = required(CORNERS[(CORNERS.indexOf(card.lab) + turns) % 4], 'corner');
  return { turns, openings, lab };
}
