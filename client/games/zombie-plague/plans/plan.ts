import { type Aim, aimOf } from '#shared/zombie-plague/aim.ts';
import type { Board, Figure } from '#shared/zombie-plague/board.ts';
import type { Command, CommandOf } from '#shared/zombie-plague/commands.ts';
import { pointsEachTurn } from '#shared/zombie-plague/deeds.ts';
import { isHuman } from '#shared/zombie-plague/figures.ts';
import type { Pose } from '#shared/zombie-plague/grid.ts';
import { costOf, type Deed } from '#shared/zombie-plague/legality/humans.ts';
import type { Route } from '#shared/zombie-plague/routes.ts';

/** What can be tapped on the map: a square, or an opening by its id. */
export type Spot = string;

/** A walk, and what is done at the end of it. */
export interface Errand {
  kind: 'errand';
  figure: Figure;
  route: Route;
  deed?: Deed | CommandOf<'bite'>;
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

export type Plan = Errand | Placing;

/** The ways to go about what was tapped, the best first, or why there is none. */
export type Plans = Plan[] | string;

/** `waitsAt` is the first stride that someone has yet to make way for. */
export function errandOf(
  figure: Figure,
  route: Route,
  deed?: Errand['deed'],
  waitsAt?: number,
): Errand {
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
  return { kind: 'errand', figure, route, deed, cost, stridesNow, turns };
}

export function poseOf(plan: Plan): Pose {
  const { square, facing } = plan.kind === 'placing' ? plan.pose : plan.route;
  return { square, facing };
}

/** What the attack at the end of a plan would reach. */
export function aimAtEnd(board: Board, plan: Plan): Aim | undefined {
  if (plan.kind !== 'errand' || plan.deed?.type !== 'attack' || !isHuman(plan.figure))
    return undefined;
  return aimOf(board, { ...plan.figure, ...poseOf(plan) }, plan.deed.mode);
}

/** What can be sent of it in this turn. A trade has yet to be filled in. */
export function commandsOf(plan: Plan): Command[] {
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
