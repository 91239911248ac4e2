import type { Board } from '#shared/virus/board.ts';
import { roomSingledOut } from '#shared/virus/claims.ts';
import type { Cell } from '#shared/virus/grid.ts';
import type { Play } from './play.ts';

/** Every place where a variant may change the rules. The core rules know no variant. */
export interface Ruleset {
  /** V-12: whether the turn that has just begun opens with an event. */
  hasEvent(board: Board): boolean;
  /** V-70: the room in which these face-up clues put the antidote, if they do. */
  antidoteRoom(board: Board, clues: readonly number[]): Cell | undefined;
  /** Called before a new turn's event. */
  onNewTurn(play: Play): void;
  /** Called whenever the rules that hold "as soon as" have been applied. */
  onSettled(play: Play): void;
}

export const BASE_RULES: Ruleset = {
  hasEvent: () => true,
  antidoteRoom: roomSingledOut,
  onNewTurn: () => undefined,
  onSettled: () => undefined,
};
