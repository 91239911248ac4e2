import { allLowest, recall, required } from '#shared/lists.ts';
import type { Board, Creature } from '../board.ts';
import { SENSE_RANGE } from '../limits.ts';
import {
  areInLine,
  bordersOf,
  type Cell,
  gridDistance,
  neighbour,
  SIDES,
  type Side,
} from '../map/grid.ts';
import {
  type Crossing,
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
import { type Nose, type SenseMemory, senseMemoryOf } from './sense-memory.ts';

/** What a group notices: the first steps that its best sense allows. More than one is a tie. */
export interface Sensed {
  sense: Sense;
  steps: readonly Cell[];
}

/** The rooms that would be seen in one direction if none were full, nearest first. */
function openLine(board: Board, from: Cell, side: Side): Cell[] {
  const line: Cell[] = [];
  if (effect(board, 'darkness')) return line;
  for (let cell = from; isAirOpen(board, cell, side); ) {
    cell = neighbour(cell, side);
    line.push(cell);
  }
  return line;
}

/** The rooms seen in one direction, nearest first. A full room hides only what is behind it. */
export function lineOfSight(board: Board, from: Cell, side: Side): Cell[] {
  const line = openLine(board, from, side);
  const full = line.findIndex((cell) => isFull(board, cell));
  return full < 0 ? line : line.slice(0, full + 1);
}

/** The open lines that lead from a room to prey, each as far as the nearest. */
function viewsFrom(board: Board, from: Cell, memory: SenseMemory): Cell[][] {
  return recall(memory.views, from, () => {
    const prey = preyCells(board);
    if (!prey.some((cell) => areInLine(cell, from))) return [];
    return SIDES.map((side) => {
      const line = openLine(board, from, side);
      return line.slice(0, line.findIndex((cell) => prey.includes(cell)) + 1);
    }).filter((line) => line.length > 0);
  });
}

function sight(board: Board, from: Cell, memory: SenseMemory): Cell[] {
  const clear = viewsFrom(board, from, memory).filter((line) =>
    line.every((cell, at) => at === line.length - 1 || !isFull(board, cell)),
  );
  return allLowest(clear, ({ length }) => length).map(([step]) => required(step, 'step'));
}

function smellRange(board: Board, nose: Nose): number {
  return nose === 'keen' ? Number.POSITIVE_INFINITY : SENSE_RANGE + effect(board, 'smellRange');
}

const SCENT_CROSSES: Record<Nose, Crossing> = { keen: isConnected, plain: isAirOpen };

/** Steps from a prey's room to each room within range that its scent reaches. */
export function scentFrom(
  board: Board,
  prey: Cell,
  nose: Nose,
  range: number,
): ReadonlyMap<Cell, number> {
  return recall(senseMemoryOf(board).scents, `${prey} ${nose} ${range}`, () =>
    distancesFrom(board, prey, SCENT_CROSSES[nose], range),
  );
}

/** The rooms from which some hero can be smelt (V-53). */
export function alertedArea(board: Board): Set<Cell> {
  const range = smellRange(board, 'plain');
  const area = new Set<Cell>();
  for (const hero of heroesInside(board)) {
    for (const cell of scentFrom(board, hero.cell, 'plain', range).keys()) area.add(cell);
  }
  return area;
}

function smell(board: Board, from: Cell, nose: Nose): Cell[] {
  const range = smellRange(board, nose);
  const scents = preyCells(board)
    .filter((prey) => gridDistance(from, prey) <= range)
    .map((prey) => scentFrom(board, prey, nose, range))
    .filter((scent) => scent.has(from));
  const distanceBy = (scent: ReadonlyMap<Cell, number>): number => scent.get(from) ?? 0;
  const nearest = allLowest(scents, distanceBy);
  return bordersOf(from)
    .filter(({ beyond }) => nearest.some((scent) => scent.get(beyond) === distanceBy(scent) - 1))
    .filter(({ side }) => SCENT_CROSSES[nose](board, from, side))
    .map(({ beyond }) => beyond);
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

function hearing(board: Board, from: Cell, memory: SenseMemory): Cell[] {
  const range = SENSE_RANGE + effect(board, 'hearingRange');
  memory.noisy ??= Object.keys(board.rooms).filter((cell) => cubesIn(roomAt(board, cell)) > 0);
  const near = memory.noisy.filter((cell) => cell !== from && gridDistance(from, cell) <= range);
  if (near.length === 0) return [];
  const distances = distancesFrom(board, from, isConnected, range);
  if (!near.some((cell) => distances.has(cell))) return [];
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
  const memory = senseMemoryOf(board);
  const seen = sight(board, cell, memory);
  if (seen.length > 0) return { sense: 'sight', steps: seen };
  const nose = group.some((one) => one.boss || hasPower(one, 'mutant')) ? 'keen' : 'plain';
  const smelt = recall(memory.smelt[nose], cell, () => smell(board, cell, nose));
  if (smelt.length > 0) return { sense: 'smell', steps: smelt };
  const heard = recall(memory.heard, cell, () => hearing(board, cell, memory));
  return heard.length > 0 ? { sense: 'hearing', steps: heard } : undefined;
}
