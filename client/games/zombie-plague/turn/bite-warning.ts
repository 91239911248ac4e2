import type { Human } from '#shared/games/zombie-plague/board.ts';
import { resultOfBite, seenToHold } from '#shared/games/zombie-plague/combat/bites.ts';
import { promptWords } from './words.ts';

/** What taking a bite would do, for the player of the human, who sees all of its cards. */
export function biteWarning(human: Human): string {
  const holds = seenToHold(human);
  return promptWords.biteRoll(
    holds('medPak'),
    resultOfBite(human, true, holds),
    resultOfBite(human, false, holds),
  );
}
