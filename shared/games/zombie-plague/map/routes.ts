import type { Board, Figure } from '../board.ts';
import { STEPS, type Step } from '../commands.ts';
import { isHuman } from '../figures.ts';
import { zombieStride } from '../horde/zombie-steps.ts';
import type { RefusalCode } from '../refusals.ts';
import type { Pose, Square } from './grid.ts';
import { humanStride, type Stride } from './steps.ts';

/** A way to move. Its own pose is where it ends, and its cost is that of all its strides. */
export interface Route extends Pose {
  cost: number;
  steps: Step[];
  strides: Stride[];
}

function stayPut({ square, facing }: Pose): Route {
  return { square, facing, cost: 0, steps: [], strides: [] };
}

function extended(board: Board, figure: Figure, route: Route, step: Step): Route | RefusalCode {
  const { square, facing, cost, steps, strides } = route;
  const moved = { ...figure, square, facing, points: Math.max(0, figure.points - cost) };
  const isStanding = (id: string): boolean => strides.every(({ breaks }) => breaks !== id);
  if (!isHuman(moved)) moved.lastStep = steps.at(-1) ?? moved.lastStep;
  const stride = isHuman(moved)
    ? humanStride(board, moved, step)
    : zombieStride({ ...board, barricades: board.barricades.filter(isStanding) }, moved, step);
  if (typeof stride === 'string') return stride;
  return {
    ...stayPut(stride),
    cost: cost + stride.cost,
    steps: [...steps, step],
    strides: [...strides, stride],
  };
}

/** Where these steps lead, or why they cannot all be taken in this turn. */
export function routeOf(board: Board, figure: Figure, steps: readonly Step[]): Route | RefusalCode {
  let route = stayPut(figure);
  for (const step of steps) {
    const next = extended(board, figure, route, step);
    if (typeof next === 'string') return next;
    if (next.cost > figure.points) return 'notEnoughPoints';
    route = next;
  }
  return route;
}

/**
 * The cheapest route to each square and facing within a budget, the cheapest first. That includes
 * staying put. A budget over the figure's points shows the way for later turns too. No route
 * leads on from a dead end.
 */
export function routesFrom(
  board: Board,
  figure: Figure,
  budget = figure.points,
  deadEnd?: Square,
): Route[] {
  const found = new Map<string, Route>();
  const byCost: Route[][] = [[stayPut(figure)]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const route of byCost[cost] ?? []) {
      if (found.has(route.square + route.facing)) continue;
      found.set(route.square + route.facing, route);
      const goesOn = cost < budget && route.square !== deadEnd;
      for (const step of goesOn ? STEPS : []) {
        const next = extended(board, figure, route, step);
        if (typeof next === 'string' || next.cost > budget) continue;
        byCost[next.cost] ??= [];
        byCost[next.cost]?.push(next);
      }
    }
  }
  return [...found.values()];
}
