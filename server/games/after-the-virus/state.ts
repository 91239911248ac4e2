import type { Board, Player } from '#shared/games/after-the-virus/board.ts';

/** What is hidden of one player. The top of a deck is its first card. */
export interface Hidden {
  deck: string[];
  areaDeck: string[];
  /** The player as they were before each action that can be taken back. */
  undo: Player[];
}

export interface AfterTheVirusState {
  board: Board;
  /** By seat. */
  vault: Hidden[];
}
