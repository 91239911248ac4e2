import type { Board, HiddenClue } from '#shared/games/virus/board.ts';
import { count } from '#shared/lists.ts';

/** A card keeps its number when an earlier one is turned face up. */
export function cardNumber(board: Board, card: HiddenClue): number {
  return count(board.hiddenClues, ({ seat, id }) => seat === card.seat && id <= card.id);
}
