import type { Board, Hero } from '../board.ts';
import { effectOn } from '../turn/effects.ts';

const RECOVERED_CUBES = 3;

/** V-63: as far as the hero's spent pile has them. */
export function cubesRecovered(board: Board, hero: Hero): number {
  return RECOVERED_CUBES + effectOn(board, hero, 'recoveredCubes') + hero.stock.heart;
}
