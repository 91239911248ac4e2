import type { Board, Hero } from '#shared/games/virus/board.ts';
import { TRAINING_STEPS } from '#shared/games/virus/content/training.ts';
import { required } from '#shared/lists.ts';
import { worstCauseOf } from '../../ending/lesson.ts';
import { coachWords } from './words.ts';

/** VV-28: what the coach says of a training game that has ended. */
export function debriefingOf(board: Board, hero: Hero, won: boolean): string {
  const step = board.training?.step ?? 0;
  if (won) return coachWords.graduated(step, TRAINING_STEPS);
  if (hero.status === 'dead') return coachWords.died(required(worstCauseOf(hero), 'wound').cause);
  if (hero.status === 'left') return coachWords.leftTooSoon;
  return board.ending === 'deckOut' ? coachWords.deckOut : coachWords.tooSlow(step);
}
