import type { Board, Figure } from '#shared/games/zombie-plague/board.ts';
import { type Aim, aimOf } from '#shared/games/zombie-plague/combat/aim.ts';
import type { Command, CommandOf } from '#shared/games/zombie-plague/commands.ts';
import { isHuman } from '#shared/games/zombie-plague/figures.ts';
import { costOf, type HumanAction } from '#shared/games/zombie-plague/humans/action-legality.ts';
import { pointsEachTurn } from '#shared/games/zombie-plague/humans/actions.ts';
import type { Pose } from '#shared/games/zombie-plague/map/grid.ts';
import type { Route } from '#shared/games/zombie-plague/map/routes.ts';

/** What can be tapped on the map: a square, or an opening by its id. */
export type Spot = string;

/** A walk, and what is done at the end of it. */
export interface Walk {
  kind: 'walk';
  figure: Figure;
  route: Route;
  deed?: HumanAction | CommandOf<'bite'>;
  cost: number;
  /** How many of the route's strides this turn pays for. */
  stridesNow: number;
  /** The turns that it takes, this one included. */
  turns: number;
}

export interface Placing {
  kind: 'placing';
  pose: Pose;
}

export type Plan = Walk | Placing;

/** The ways to go about what was tapped, the best first, or why there is none. */
export type Plans = Plan[] | string;

/** `waitsAt` is the first stride that someone has yet to make way for. */
export function walkOf(figure: Figure, route: Route, deed?: Walk['deed'], waitsAt?: number): Walk {
  const price = isHuman(figure) && deed && deed.type !== 'bite' ? costOf(figure, deed) : 1;
  const prices = [...route.strides.map(({ cost }) => cost), ...(deed ? [price] : [])];
  let [left, turns, paidNow] = [figure.points, 1, 0];
  for (const [stride, one] of prices.entries()) {
    // Nothing is paid for across two turns (ZP-17, ZP-20).
    if (one > left || (turns === 1 && stride === waitsAt))
      [left, turns] = [isHuman(figure) ? pointsEachTurn(figure) : 0, turns + 1];
    left -= one;
    if (turns === 1) paidNow += 1;
  }
  const [cost, stridesNow] = [
    route.cost + (deed ? price : 0),
    Math.min(paidNow, route.steps.length),
  ];
  return { kind: 'walk', figure, route, deed, cost, stridesNow, turns };
}

export function poseOf(plan: Plan): Pose {
  const { square, facing } = plan.kind === 'placing' ? plan.pose : plan.route;
  return { square, facing };
}

/** What the attack at the end of a plan would reach. */
export function aimAtEnd(board: Board, plan: Plan): Aim | undefined {
  if (plan.kind !== 'walk' || plan.deed?.type !== 'attack' || !isHuman(plan.figure))
    return undefined;
  return aimOf(board, { ...plan.figure, ...poseOf(plan) }, plan.deed.mode);
}

/** What can be sent of it in this turn. A trade has yet to be filled in. */
export function commandsFor(plan: Plan): Command[] {
  if (plan.kind === 'placing') return [{ type: 'place', ...plan.pose }];
  const { figure, route, deed, stridesNow, turns } = plan;
  const move: Command = {
    type: 'move',
    figure: figure.id,
    steps: route.steps.slice(0, stridesNow),
  };
  return [
    ...(stridesNow > 0 ? [move] : []),
    ...(deed && turns === 1 && deed.type !== 'trade' ? [deed] : []),
  ];
}
