import { sum } from '#shared/lists.ts';
import type { Board, Hero } from '../board.ts';
import { displaySize } from '../map/fit.ts';
import { heroesInside } from '../map/occupants.ts';

/** The cards that will be left once the displays have had any refill to come. At 0 the game ends (V-77). */
export function cardsToSpare(board: Board): number {
  const wanted = (hero: Hero): number =>
    hero.lastTurn > board.turn ? Math.max(0, displaySize(board, hero) - hero.display.length) : 0;
  return board.roomsLeft - sum(heroesInside(board), wanted);
}

/** One busy turn could use it up: a whole display each. */
export function isDeckLow(board: Board): boolean {
  return (
    !board.ending &&
    cardsToSpare(board) <= sum(heroesInside(board), (hero) => displaySize(board, hero))
  );
}
