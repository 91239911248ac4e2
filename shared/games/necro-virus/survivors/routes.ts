import { count } from '#shared/lists.ts';
import type { Activation, Board, Survivor, Town } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { vehicleAt, zombiesAt } from '../figures.ts';
import { sharesEdge, stepsFrom } from '../map/town.ts';
import { COSTS, POINTS } from '../vocabulary.ts';
import { activationOf } from './activation.ts';
import { chanceOf, neededOn } from './detection.ts';
import { pursuersAt, sneakCost, whyCannotStep } from './steps.ts';

/** A way to a tile in this activation, and what it risks. */
export interface Route {
  tile: number;
  path: number[];
  sneak: number[];
  cost: number;
  /** The chance of being noticed by zombies that it walks in among (NV-29). */
  noticed: number;
  /** The free attacks that it takes, if nobody distracts (NV-32). */
  attacks: number;
}

/** Noise enough to prefer a straight path to a zigzag, and nothing more. */
const BEND = 0.0001;

function riskOf(town: Town, from: number, { noticed, attacks, path }: Route): number {
  return (
    noticed +
    attacks +
    BEND * count(path, (tile) => !sharesEdge(town, path[path.indexOf(tile) - 1] ?? from, tile))
  );
}

function extensions(
  board: Board,
  survivor: Survivor,
  activation: Activation,
  route: Route,
  tile: number,
): Route[] {
  const path = [...route.path, tile];
  const walked = {
    ...route,
    tile,
    path,
    cost: route.cost + COSTS.move,
    attacks: route.attacks + pursuersAt(board, survivor, route.tile).length,
  };
  if (survivor.detected || zombiesAt(board, tile).length === 0) return [walked];
  const passes = chanceOf(neededOn(survivor.card.top, activation.moved + path.length));
  return [
    { ...walked, noticed: 1 - (1 - route.noticed) * passes },
    { ...walked, sneak: [...route.sneak, tile], cost: route.cost + sneakCost(survivor) },
  ];
}

/** By tile: the safest route first, and then each that is cheaper than all the safer ones. */
export function routesFor(board: Board, survivor: Survivor): Map<number, Route[]> {
  const activation = activationOf(board, survivor);
  const start: Route = {
    tile: survivor.tile,
    path: [],
    sneak: [],
    cost: 0,
    noticed: 0,
    attacks: 0,
  };
  const routes = new Map([[survivor.tile, [start]]]);
  if (survivor.done || survivor.prone || survivor.stays || vehicleAt(board, survivor.tile))
    return routes;
  const risk = (route: Route): number => riskOf(board.town, survivor.tile, route);
  const beats = (one: Route, other: Route): boolean =>
    one.cost <= other.cost &&
    risk(one) <= risk(other) + (one.cost < other.cost ? BEND * POINTS : 0);
  const queue = [start];
  for (const route of queue) {
    for (const tile of stepsFrom(board.town, route.tile)) {
      if (
        route.cost >= survivor.points ||
        whyCannotStep(board, activation, activation.moved + route.path.length, route.tile, tile)
      )
        continue;
      for (const next of extensions(board, survivor, activation, route, tile)) {
        const known = routes.get(tile) ?? [];
        if (next.cost > survivor.points || known.some((one) => beats(one, next))) continue;
        routes.set(
          tile,
          [...known.filter((one) => !beats(next, one)), next].sort(
            (one, other) => other.cost - one.cost,
          ),
        );
        queue.push(next);
      }
    }
  }
  return routes;
}

/** The Survivor and its activation at the end of a route, if no roll on the way has gone against it. */
export function afterRoute(
  board: Board,
  survivor: Survivor,
  { tile, path, sneak, cost }: Route,
): [Survivor, Activation] {
  const activation = activationOf(board, survivor);
  if (path.length === 0) return [survivor, activation];
  const settled = !survivor.detected && !sneak.includes(tile) && zombiesAt(board, tile).length > 0;
  return [
    { ...survivor, tile, points: survivor.points - cost },
    { ...activation, moved: activation.moved + path.length, settled },
  ];
}

export function moveAlong(
  { id }: Survivor,
  { path, sneak }: Route,
  distractors: string[] = [],
): CommandOf<'move'> {
  return { type: 'move', survivor: id, path, sneak, distractors };
}
