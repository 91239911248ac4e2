import { DIRECTIONS, type Direction, type Pose, type Square, turnsBetween } from '../map/grid.ts';
import { type Link, linksFrom, type Site, SQUARES } from '../map/house.ts';
import { placeOf, walkBetween } from '../map/walks.ts';

/** Filled in as they are asked for. The map bounds them, as it does the walks. */
const COSTS = new Map<string, Uint8Array>();

/** Only these may be taken (ZP-42), so the cheapest route is a shortest walk with fewest turns. */
export function linksNearer(site: Site, square: Square, goal: Square): Link[] {
  const walk = walkBetween(site, square, goal);
  return linksFrom(site, square).filter(({ to }) => walkBetween(site, to, goal) < walk);
}

/** The action points that a zombie needs to get onto the goal, if it begins with this link. */
export function costVia(site: Site, facing: Direction, link: Link, goal: Square): number {
  const onward = { square: link.to, facing: link.direction ?? facing };
  return turnsBetween(facing, onward.facing) + 1 + costFrom(site, onward, goal);
}

function costFrom(site: Site, { square, facing }: Pose, goal: Square): number {
  if (square === goal) return 0;
  const key = goal + site.cellarDoor;
  const costs = COSTS.get(key) ?? new Uint8Array(SQUARES.length * DIRECTIONS.length);
  COSTS.set(key, costs);
  const place = placeOf(square) * DIRECTIONS.length + DIRECTIONS.indexOf(facing);
  costs[place] ||= Math.min(
    ...linksNearer(site, square, goal).map((link) => costVia(site, facing, link, goal)),
  );
  return costs[place];
}
