import { lowest, required, sum } from '#shared/lists.ts';
import type { Board } from '../board.ts';
import { CAR } from '../content/map.ts';
import { cardOf, livingHumans } from '../figures.ts';
import type { Square } from '../map/grid.ts';
import { CAR_DOORS } from '../map/house.ts';
import { walkBetween } from '../map/walks.ts';
import { refugesOf, type Siege, siegeOf } from '../turn/refuges.ts';

/** Rough prices of what a win still needs, in action points for each human. */
const PRICE = { engine: 6, search: 10, barricade: 7, intruder: 12, barricadedIn: 4 };

/** How the team means to win. Every bot works it out from the same board, so they agree. */
export type Plan = 'car' | Siege;

/** A rider is taken to stand at a door. */
export function footing(square: Square): Square {
  return square === CAR ? required(CAR_DOORS[0], 'car door') : square;
}

function longestWalk(board: Board, goal: Square, ids: readonly string[]): number {
  const walkers = livingHumans(board).filter(({ id }) => ids.includes(id));
  return Math.max(0, ...walkers.map(({ square }) => walkBetween(board, footing(square), goal)));
}

export function priceOf(board: Board, plan: Plan): number {
  const humans = livingHumans(board);
  if (plan === 'car') {
    const afoot = humans.flatMap(({ id, square }) => (square === CAR ? [] : id));
    const walk = Math.min(...CAR_DOORS.map((door) => longestWalk(board, door, afoot)));
    return walk + PRICE.engine + (board.barricades.length > 0 ? PRICE.barricadedIn : 0);
  }
  const { seal, open, unsearched, outside, intruders } = plan;
  const chores = [
    unsearched.length * PRICE.search,
    open.length * PRICE.barricade,
    intruders.length * PRICE.intruder,
  ];
  const walk = Math.min(...seal.map(({ squares }) => longestWalk(board, squares[0], outside)));
  return walk + open.length + sum(chores, Number) / humans.length;
}

export function planOf(board: Board): Plan {
  const hasKeys = livingHumans(board).some((human) => cardOf(human, 'carKeys'));
  const plans: Plan[] = refugesOf(board).map((refuge) => siegeOf(board, refuge));
  return required(
    lowest(hasKeys ? ['car' as const, ...plans] : plans, (plan) => priceOf(board, plan)),
    'plan',
  );
}
