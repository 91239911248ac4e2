import type { Board, Zombie } from '../board.ts';
import { humanAt } from '../figures.ts';
import { DIRECTIONS, type Direction, type Pose, type Square, turnsBetween } from '../map/grid.ts';
import { type Link, linksFrom, SQUARES } from '../map/house.ts';
import type { Terrain } from '../map/walks.ts';
import {
  allPrey,
  cacheByGoal,
  FAR,
  openLinksFrom,
  placeOf,
  walkBetween,
  walkToNearest,
} from '../map/walks.ts';
import { CROWD } from '../numbers.ts';
import { groupOf } from './groups.ts';

/** Filled in as they are asked for. */
const costsTo = cacheByGoal(() => new Uint8Array(SQUARES.length * DIRECTIONS.length));

/** Only these may be taken (ZP-42), so the cheapest route is a shortest walk with fewest turns. */
export function linksNearer(site: Terrain, square: Square, goal: Square): Link[] {
  const walk = walkBetween(site, square, goal);
  return openLinksFrom(site, square).filter(({ to }) => walkBetween(site, to, goal) < walk);
}

/** The action points that a zombie needs to get onto the goal, if it begins with this link. */
export function costVia(site: Terrain, facing: Direction, link: Link, goal: Square): number {
  const onward = { square: link.to, facing: link.direction ?? facing };
  return turnsBetween(facing, onward.facing) + 1 + costFrom(site, onward, goal);
}

function costFrom(site: Terrain, { square, facing }: Pose, goal: Square): number {
  if (square === goal) return 0;
  const costs = costsTo(site, goal);
  const place = placeOf(square) * DIRECTIONS.length + DIRECTIONS.indexOf(facing);
  costs[place] ||= Math.min(
    ...linksNearer(site, square, goal).map((link) => costVia(site, facing, link, goal)),
  );
  return costs[place];
}

export function roundBarricades({ cellarDoor, barricades }: Board): Terrain {
  return { cellarDoor, walls: barricades };
}

/** ZP-39: those that the zombie's group stands at, and could break now. */
function breakableBy(board: Board, zombie: Zombie): string[] {
  const group = groupOf(board, zombie);
  if (group.length < CROWD) return [];
  return group
    .flatMap((square) => linksFrom(board, square))
    .flatMap(({ opening, to }) => (opening && !humanAt(board, to) ? opening.id : []))
    .filter((id) => !board.epilogue?.seal.includes(id));
}

/** ZP-54: a barricade that cannot be broken is a wall. Nothing if that leaves no way to any human. */
export function openTerrainFor(board: Board, zombie: Zombie): Terrain | undefined {
  const { cellarDoor, barricades } = board;
  const breakable = barricades.length > 0 ? breakableBy(board, zombie) : [];
  const terrain = { cellarDoor, walls: barricades.filter((id) => !breakable.includes(id)) };
  return walkToNearest(terrain, zombie.square, allPrey(board)) < FAR ? terrain : undefined;
}
