import { words } from '#client/wording/zombie-plague.ts';
import type { Board, Zombie } from '#shared/zombie-plague/board.ts';
import { humanAt } from '#shared/zombie-plague/figures.ts';
import { DIRECTIONS, type Square, squareBeyond } from '#shared/zombie-plague/grid.ts';
import { shamble, victimOf } from '#shared/zombie-plague/horde/instinct.ts';
import type { Route } from '#shared/zombie-plague/routes.ts';
import { errandOf, type Plans } from './plan.ts';

/** The rule that stops the last step, from wherever the zombie could take it. */
function obstacleTo(board: Board, zombie: Zombie, routes: Route[], goal: Square): string {
  for (const { square, cost } of routes) {
    const facing = DIRECTIONS.find((side) => squareBeyond(square, side) === goal);
    const stride =
      facing && cost < zombie.points && shamble(board, { ...zombie, square, facing }, 'forward');
    if (typeof stride === 'string') return words.refusals[stride];
  }
  return words.plans.beyondZombie(zombie.points);
}

export function zombiePlans(board: Board, zombie: Zombie, routes: Route[], goal: Square): Plans {
  const victim = humanAt(board, goal);
  if (victim) {
    const route = routes.find((one) => one.cost < zombie.points && victimOf(board, one) === victim);
    if (route) return [errandOf(zombie, route, { type: 'bite', zombie: zombie.id })];
    return words.plans.beyondZombie(zombie.points);
  }
  const there = routes.filter(({ square, cost }) => square === goal && cost > 0);
  if (there.length > 0) return there.map((route) => errandOf(zombie, route));
  return goal === zombie.square
    ? words.refusals.mustTurnToPrey
    : obstacleTo(board, zombie, routes, goal);
}
