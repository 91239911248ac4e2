// Who sees to what a scenario demands.

import { lowest } from '#shared/lists.ts';
import type { Board, Hero } from '../board.ts';
import { type Cell, gridDistance, START } from '../map/grid.ts';
import { heroesInside } from '../map/occupants.ts';
import { canShutDown, demandsMetBy } from '../variants/demands.ts';
import { computerCell } from '../variants/extras.ts';

/** Having to wait for the shop is like so many steps. */
const STEPS_TO_BUY = 3;

/** VV-15, VV-17: the hero must get out alive. */
export function mustBeSaved(board: Board, { seat }: Hero): boolean {
  return demandsMetBy(board, seat).length > 0;
}

function nearest(board: Board, cell: Cell, delay: (hero: Hero) => number): Hero | undefined {
  return lowest(
    heroesInside(board),
    (hero) => gridDistance(hero.cell, cell) + delay(hero) + (mustBeSaved(board, hero) ? 20 : 0),
  );
}

/** VV-14: whether this is the hero to shut the Computer down, and so to keep a book and an explosive. */
export function isOperator(board: Board, { seat }: Hero): boolean {
  if (board.demands.reboot?.state !== 'open') return false;
  // Until the Computer is placed, it is known only to lie beyond the farther Exit.
  const cell =
    computerCell(board) ?? lowest(board.exits, (exit) => -gridDistance(START, exit)) ?? START;
  return nearest(board, cell, (hero) => (canShutDown(hero) ? 0 : STEPS_TO_BUY))?.seat === seat;
}

/** The room that a scenario sends this hero to: the Child's first, as it may not live long. */
export function demandedCell(board: Board, hero: Hero): Cell | undefined {
  const { child } = board;
  if (
    child &&
    child.follows === undefined &&
    nearest(board, child.cell, () => 0)?.seat === hero.seat
  )
    return child.cell;
  return isOperator(board, hero) && canShutDown(hero) ? computerCell(board) : undefined;
}

/** Whether something that a scenario demands would be left undone if this hero went out now. */
export function isStillNeeded(board: Board, hero: Hero): boolean {
  const isChildToCome =
    board.demands.saveTheChild?.state === 'open' && board.child?.follows === undefined;
  return isOperator(board, hero) || (isChildToCome && heroesInside(board).length === 1);
}
