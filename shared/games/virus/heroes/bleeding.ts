import type { Board, Hero } from '../board.ts';
import { effectOn } from '../turn/effects.ts';

/** V-58: whether the hero takes a wound at each turn end. */
export function bleeds(board: Board, hero: Hero): boolean {
  return hero.wounds.some(({ deep }) => deep) && !effectOn(board, hero, 'noBleeding');
}
