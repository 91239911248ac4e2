import { count, distinct, sum } from '#shared/lists.ts';
import type { Board } from '../board.ts';
import { forHeroes } from '../options.ts';
import { type Cell, neighbour, START } from './grid.ts';
import { headCount, heroAt, heroesIn } from './occupants.ts';

/** The cell behind Start, where nothing is built and the heroes leave. */
export const WAY_OUT: Cell = neighbour(START, 'south');

/** V-66: the activations that must be held at once. A lab's only Exit needs everyone (VV-28). */
export function activationsNeeded(board: Board): number {
  const heroes = headCount(board);
  return board.exits.length === 1 ? Math.max(heroes, 1) : forHeroes([1, 2, 2, 3], heroes);
}

export function activationsHeld(board: Board): number[] {
  return board.exits.map((exit) => count(heroesIn(board, exit), (hero) => hero.holdsExit));
}

/** Beyond one activation, every Exit needs some. */
export function opensTheWay(board: Board): boolean {
  const [held, needed] = [activationsHeld(board), activationsNeeded(board)];
  return sum(held, Number) >= needed && (needed === 1 || !held.includes(0));
}

/** V-78 */
export function isAntidoteOut(board: Board): boolean {
  const { carrier } = board.antidote;
  return carrier !== undefined && heroAt(board, carrier).status === 'left';
}

/** Where the heroes must go next: the Exits, then the antidote, and otherwise Start. */
export function nextGoals({ wayOpen, exits, antidote }: Board): Cell[] {
  return wayOpen ? [antidote.cell ?? START] : distinct(exits);
}
