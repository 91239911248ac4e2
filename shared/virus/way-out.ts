import { count } from '#shared/lists.ts';
import type { Board } from './board.ts';
import { heroAt, heroesIn, heroesInside } from './occupants.ts';
import { forHeroes } from './options.ts';

/** V-66: the activations that must be held at once. Beyond one, both Exits need some. */
export function activationsNeeded(board: Board): number {
  return forHeroes([1, 2, 2, 3], heroesInside(board).length);
}

export function activationsHeld(board: Board): number[] {
  return board.exits.map((exit) => count(heroesIn(board, exit), (hero) => hero.holdsExit));
}

export function opensTheWay(board: Board): boolean {
  const [west = 0, east = 0] = activationsHeld(board);
  const needed = activationsNeeded(board);
  return west + east >= needed && (needed === 1 || (west > 0 && east > 0));
}

/** V-78 */
export function isAntidoteOut(board: Board): boolean {
  const { carrier } = board.antidote;
  return carrier !== undefined && heroAt(board, carrier).status === 'left';
}
