import type { Patch } from 'immer';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import type { CardName } from '#shared/games/zombie-plague/content/cards.ts';
import type { Faces } from '#shared/games/zombie-plague/views.ts';

/** In the list of turns, that of all the zombies which no seat runs by itself. */
export const HORDE = 'horde';

/** What is secret, and what only the rules need. */
export interface Vault {
  /** Its top is its end. */
  deck: CardName[];
  faces: Faces;
  /** The ids of the figures that have yet to act in this round. */
  turns: string[];
  /** The mover has left the rest of this zombie turn to the game. */
  hordeAccepted: boolean;
  /** For each command that can be taken back, what restores the board. */
  undo: Patch[][];
}

export interface ZombiePlagueState {
  board: Board;
  vault: Vault;
}
