import { allLowest } from '#shared/lists.ts';
import type { Board, Creature } from '../board.ts';
import { SENSE_RANGE } from '../limits.ts';
import { type Cell, gridDistance, neighbour, positionOf, SIDES, type Side } from '../map/grid.ts';
import {
  cubesIn,
  distancesFrom,
  isAirOpen,
  isConnected,
  isDoorClosed,
  roomAt,
} from '../map/map.ts';
import { hasPower, heroesInside, isFull, marchersIn, preyCells } from '../map/occupants.ts';
import { effect } from '../turn/effects.ts';
import type { Sense } from '../vocabulary.ts';
import { scentFrom } from './scent.ts';

/** What a group notices: the first steps that its best sense allows. More than one is a tie. */
export interface Sensed {
  sense: Sense;
  steps: Cell[];
}

/** The rooms seen in one direction, nearest first. A full room hides only what is behind it. */
export function lineOfSight(board: Board, from: Cell, side: Side): Cell[] {
  const line: Cell[] = [];
  if (effect(board, 'darkness')) return line;
  for (let cell = from; isAirOpen(board, cell, side); ) {
    cell = neighbour(cell, side);
    line.push(cell);
    if (isFull(board, cell)) break;
  }
  return line;
}

function sight(board: Board, from: Cell): Cell[] {
  const { x, y } = positionOf(from);
  const prey = preyCells(board);
  const places = prey.map(positionOf);
  if (!places.some((place) => place.x === x || place.y === y)) return [];
  const sightings = SIDES.map((side) => ({
    step: neighbour(from, side),
    distance: lineOfSight(board, from, side).findIndex((cell) => prey.includes(cell)),
  })).filter(({ distance }) => distance >= 0);
  return allLowest(sightings, ({ distance }) => distance).map(({ step }) => step);
}

function smellRange(board: Board): number {
  return SENSE_RANGE + effect(board, 'smellRange');
}

/** The rooms from which some hero can be smelt (V-53). */
export function alertedArea(board: Board): Set<Cell> {
  const areas = heroesInside(board).map((hero) =>
    scentFrom(board, hero.cell, false, smellRange(board)),
  );
  return new Set(areas.flatMap((area) => [...area.keys()]));
}

function smell(board: Board, from: Cell, group: readonly Creature[]): Cell[] {
  const keen = group.some((creature) => creature.boss || hasPower(creature, 'mutant'));
  const crosses = keen ? isConnected : isAirOpen;
  const range = keen ? Number.POSITIVE_INFINITY : smellRange(board);
  const trails = preyCells(board).flatMap((prey) => {
    if (gridDistance(from, prey) > range) return [];
    const distances = scentFrom(board, prey, keen, range);
    const distance = distances.get(from);
    return distance === undefined ? [] : [{ distance, distances }];
  });
  const nearest = allLowest(trails, ({ distance }) => distance);
  return SIDES.filter((side) => crosses(board, from, side))
    .map((side) => neighbour(from, side))
    .filter((step) => nearest.some((trail) => trail.distances.get(step) === trail.distance - 1));
}

/**
 * The cubes heard through one side. Each room is heard once, along its shortest path with the
 * fewest closed doors, and a door hides one cube of all that lie behind it.
 */
function noiseThrough(board: Board, from: Cell, first: Side, distances: Map<Cell, number>): number {
  const routes = new Map<Cell, { parent: Cell; closed: number; doors: number }>();
  const extend = (cell: Cell, side: Side): void => {
    const next = neighbour(cell, side);
    const outward = distances.get(next) === (distances.get(cell) ?? 0) + 1;
    if (!outward || !isConnected(board, cell, side)) return;
    const closed = isDoorClosed(board, cell, side) ? 1 : 0;
    const doors = (routes.get(cell)?.doors ?? 0) + closed;
    const known = routes.get(next);
    if (!known || doors < known.doors) routes.set(next, { parent: cell, closed, doors });
  };
  extend(from, first);
  for (const cell of routes.keys()) for (const side of SIDES) extend(cell, side);

  const heard = new Map<Cell, number>();
  for (const [cell, { parent, closed }] of [...routes].reverse()) {
    const behind = cubesIn(roomAt(board, cell)) + (heard.get(cell) ?? 0);
    heard.set(parent, (heard.get(parent) ?? 0) + Math.max(0, behind - closed));
  }
  return heard.get(from) ?? 0;
}

function hearing(board: Board, from: Cell): Cell[] {
  const range = SENSE_RANGE + effect(board, 'hearingRange');
  const distances = distancesFrom(board, from, isConnected, range);
  if (![...distances.keys()].some((cell) => cell !== from && cubesIn(roomAt(board, cell)) > 0)) {
    return [];
  }
  const noises = SIDES.map((side) => ({
    step: neighbour(from, side),
    cubes: noiseThrough(board, from, side, distances),
  })).filter(({ cubes }) => cubes > 0);
  return allLowest(noises, ({ cubes }) => -cubes).map(({ step }) => step);
}

/** V-53: the first sense that finds something decides. */
export function senseFrom(
  board: Board,
  cell: Cell,
  group: readonly Creature[] = marchersIn(board, cell),
): Sensed | undefined {
  const senses = [
    ['sight', sight],
    ['smell', smell],
    ['hearing', hearing],
  ] as const;
  for (const [sense, find] of senses) {
    const steps = find(board, cell, group);
    if (steps.length > 0) return { sense, steps };
  }
  return undefined;
}
