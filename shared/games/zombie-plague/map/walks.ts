import type { Board } from '../board.ts';
import { CAR } from '../content/map.ts';
import { livingHumans } from '../figures.ts';
import type { Square } from './grid.ts';
import type { Link } from './house.ts';
import { CAR_DOORS, isGround, linksFrom, type Site, SQUARES } from './house.ts';

export const FAR = 255;

const PLACES = new Map(SQUARES.map((square, place) => [square, place]));
/** The house, with the openings that a walk must go round. With none it passes every barricade. */
export interface Terrain extends Site {
  walls?: readonly string[];
}

/** A few hundred bytes each. Barricades come in too many combinations to keep them all. */
const MOST_CACHED = 5000;

/** Keeps what has been worked out for a goal in a terrain. */
export function cacheByGoal(make: (terrain: Terrain, goal: Square) => Uint8Array) {
  const known = new Map<string, Uint8Array>();
  return (terrain: Terrain, goal: Square): Uint8Array => {
    const key = `${goal} ${terrain.cellarDoor} ${terrain.walls ?? ''}`;
    let value = known.get(key);
    if (!value) {
      if (known.size >= MOST_CACHED) known.clear();
      value = make(terrain, goal);
      known.set(key, value);
    }
    return value;
  };
}

export function openLinksFrom(terrain: Terrain, square: Square): readonly Link[] {
  const [links, { walls }] = [linksFrom(terrain, square), terrain];
  return walls ? links.filter(({ opening }) => !opening || !walls.includes(opening.id)) : links;
}

export function placeOf(square: Square): number {
  return PLACES.get(square) ?? -1;
}

function measure(site: Terrain, goal: Square): Uint8Array {
  const walks = new Uint8Array(SQUARES.length).fill(FAR);
  walks[placeOf(goal)] = 0;
  const queue = [goal];
  for (const square of queue) {
    for (const { to } of openLinksFrom(site, square)) {
      if (!isGround(site, to) || walks[placeOf(to)] !== FAR) continue;
      walks[placeOf(to)] = (walks[placeOf(square)] ?? 0) + 1;
      queue.push(to);
    }
  }
  return walks;
}

const walksTo = cacheByGoal(measure);

/** The walk of ZP-42, in squares. It ignores figures. */
export function walkBetween(terrain: Terrain, from: Square, goal: Square): number {
  return walksTo(terrain, goal)[placeOf(from)] ?? FAR;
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

export function walkToPrey(site: Terrain, from: Square, { square, inCar }: Prey): number {
  return walkBetween(site, from, square) + Number(inCar);
}

export function walkToNearest(site: Terrain, from: Square, hunted: readonly Prey[]): number {
  return Math.min(FAR, ...hunted.map((prey) => walkToPrey(site, from, prey)));
}
