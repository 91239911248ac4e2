import type { Board, Zombie } from '#shared/games/zombie-plague/board.ts';
import { humanAt } from '#shared/games/zombie-plague/figures.ts';
import { shamble, victimOf } from '#shared/games/zombie-plague/horde/zombie-steps.ts';
import { DIRECTIONS, type Square, squareBeyond } from '#shared/games/zombie-plague/map/grid.ts';
import type { Route } from '#shared/games/zombie-plague/map/routes.ts';
import { ZOMBIE_PLAGUE_REFUSALS } from '#shared/games/zombie-plague/refusals.ts';
import { type Plans, walkOf } from './plan.ts';
import { planWords } from './words.ts';

/** The rule that stops the last step, from wherever the zombie could take it. */
function obstacleTo(board: Board, zombie: Zombie, routes: Route[], goal: Square): string {
  for (const { square, cost } of routes) {
    const facing = DIRECTIONS.find((side) => squareBeyond(square, side) === goal);
    const stride =
      facing && cost < zombie.points && shamble(board, { ...zombie, square, facing }, 'forward');
    if (typeof stride === 'string') return ZOMBIE_PLAGUE_REFUSALS[stride];
  }
  return planWords.beyondZombie(zombie.points);
}

export function zombiePlans(board: Board, zombie: Zombie, routes: Route[], goal: Square): Plans {
  const victim = humanAt(board, goal);
  if (victim) {
    const route = routes.find((one) => one.cost < zombie.points && victimOf(board, one) === victim);
    if (route) return [walkOf(zombie, route, { type: 'bite', zombie: zombie.id })];
    return planWords.beyondZombie(zombie.points);
  }
  const there = routes.filter(({ square, cost }) => square === goal && cost > 0);
  if (there.length > 0) return there.map((route) => walkOf(zombie, route));
  return goal === zombie.square
    ? ZOMBIE_PLAGUE_REFUSALS.mustTurnToPrey
    : obstacleTo(board, zombie, routes, goal);
}
