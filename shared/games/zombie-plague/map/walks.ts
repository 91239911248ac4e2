import type { Board } from '../board.ts';
import { CAR } from '../content/map.ts';
import { livingHumans } from '../figures.ts';
import type { Square } from './grid.ts';
import { CAR_DOORS, isGround, linksFrom, type Site, SQUARES } from './house.ts';

export const FAR = 255;

const PLACES = new Map(SQUARES.map((square, place) => [square, place]));
/** The map bounds it: a few hundred bytes for each square and each place of the cellar door. */
const WALKS = new Map<string, Uint8Array>();

export function placeOf(square: Square): number {
  return PLACES.get(square) ?? -1;
}

function measure(site: Site, goal: Square): Uint8Array {
  const walks = new Uint8Array(SQUARES.length).fill(FAR);
  walks[placeOf(goal)] = 0;
  const queue = [goal];
  for (const square of queue) {
    for (const { to } of linksFrom(site, square)) {
      if (!isGround(site, to) || walks[placeOf(to)] !== FAR) continue;
      walks[placeOf(to)] = (walks[placeOf(square)] ?? 0) + 1;
      queue.push(to);
    }
  }
  return walks;
}

/** The walk of ZP-42, in squares: it ignores figures, and passes barricades. */
export function walkBetween(site: Site, from: Square, goal: Square): number {
  const key = goal + site.cellarDoor;
  const walks = WALKS.get(key) ?? measure(site, goal);
  WALKS.set(key, walks);
  return walks[placeOf(from)] ?? FAR;
}

/** Where a walk to a human ends. For a rider that is either door, a square short of the car. */
export interface Prey {
  square: Square;
  inCar: boolean;
}

/** In acting order. */
export function allPrey(board: Board): Prey[] {
  return livingHumans(board).flatMap(({ square }): Prey[] =>
    square === CAR
      ? CAR_DOORS.map((door) => ({ square: door, inCar: true }))
      : [{ square, inCar: false }],
  );
}

export function walkToPrey(site: Site, from: Square, { square, inCar }: Prey): number {
  return walkBetween(site, from, square) + Number(inCar);
}

export function walkToNearest(site: Site, from: Square, hunted: readonly Prey[]): number {
  return Math.min(FAR, ...hunted.map((prey) => walkToPrey(site, from, prey)));
}
