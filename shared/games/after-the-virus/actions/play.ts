import type { Board, Player } from '../board.ts';
import type { Fact } from '../facts.ts';

/** The face-down decks of one player. Only the server knows their order. */
export interface Decks {
  /** Takes the top card off the area deck. */
  turnOver(): string | undefined;
  /** Draws, with any reshuffle (AV-17). */
  draw(cards: number): void;
  /** Goes on with a draw that waited for cards to be destroyed. */
  finishDraw(): void;
}

/** What one player's action works on. It changes the board in place. */
export interface Play {
  board: Board;
  seat: number;
  player: Player;
  decks: Decks;
  tell(fact: Fact): void;
}
