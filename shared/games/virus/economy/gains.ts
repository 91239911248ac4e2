import type { Board, Hero } from '../board.ts';
import { believedClues, hasAppeared } from '../clues/claims.ts';
import { candidateRooms } from '../clues/clues.ts';
import { cluesDue, marksAt } from '../clues/labs.ts';
import type { CommandOf } from '../commands.ts';
import { afterStep } from '../heroes/predicted-step.ts';
import { pointOf } from '../map/grid.ts';
import { roomAt } from '../map/map.ts';
import { mapIncome } from './income.ts';

export interface Gains {
  /** The resources that it adds to this turn's income. */
  income: number;
  /** Its Lab corner would meet others, or be the one that draws a clue. */
  lab?: 'joins' | 'completes';
  /** The clues would then single out a room. */
  findsAntidote: boolean;
}

/** What laying a card in one way would bring. */
export function gainsOf(board: Board, hero: Hero, explore: CommandOf<'explore'>): Gains {
  const after = afterStep(board, hero, explore);
  const income = mapIncome(after, hero.seat) - mapIncome(board, hero.seat);
  const findsAntidote =
    !hasAppeared(board) && candidateRooms(after, believedClues(board)).length === 1;

  const { lab } = roomAt(after, explore.to);
  const point = lab && pointOf(explore.to, lab);
  const marks = point ? marksAt(after, point) : [];
  if (!point || marks.length < 2) return { income, findsAntidote };
  return { income, findsAntidote, lab: cluesDue(board, point, marks) > 0 ? 'completes' : 'joins' };
}
