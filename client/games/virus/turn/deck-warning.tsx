import type { JSX } from 'preact';
import { cardsToSpare, isDeckLow } from '#shared/games/virus/turn/deck.ts';
import { useModel } from '../model.ts';
import { deckWords } from './words.ts';

/** V-77. `discards` are cards that the player has chosen, but not yet given up. */
export function DeckWarning({ discards = 0 }: { discards?: number }): JSX.Element | null {
  const board = useModel().board.value;
  if (!isDeckLow(board)) return null;
  const spare = cardsToSpare(board) - discards;
  return (
    <p class={spare > 0 ? 'costly-text' : 'enemy-text'} role="status">
      {spare > 0 ? deckWords.low(spare) : deckWords.spent}
    </p>
  );
}
