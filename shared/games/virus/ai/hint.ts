import type { Board } from '../board.ts';
import { roundOf } from '../combat/combat.ts';
import type { Command } from '../commands.ts';
import { whyIllegalTiming } from '../legality.ts';
import type { SeatView } from '../prompts.ts';
import { hasClock } from '../turn/clock.ts';
import { bestAnswer } from './answers.ts';
import { type BotGoal, goalOf } from './goals.ts';
import { finishRound, nextAction } from './moves.ts';
import { recovery } from './recovery.ts';
import { Survey } from './survey.ts';

export interface Hint {
  command: Command;
  goal?: BotGoal;
}

/** What a bot would do in the seat of a player who is alone, and what for. */
export function hintFor(board: Board, { seat, prompt }: SeatView, now: number): Hint | undefined {
  const hero = board.heroes[seat];
  if (!hero) return undefined;
  // The opening's suggestion is a ruling (V-10), and a hint should not contradict the map.
  if (prompt?.kind === 'openingMinion')
    return { command: { type: 'answer', prompt: prompt.id, option: prompt.suggested } };
  const cardsBack = prompt?.kind === 'ready' ? recovery(board, hero, false) : undefined;
  if (cardsBack) return { command: cardsBack };
  if (prompt) return { command: bestAnswer(board, hero, prompt, board.clues) };
  const round = roundOf(board, seat);
  if (!round && whyIllegalTiming(board, hero)) return undefined;
  const survey = new Survey(board, hero);
  const outlook = { clues: board.clues, favoured: [], distrusted: [] };
  const goal = goalOf(survey, outlook);
  if (round) return { command: finishRound(survey, round, goal, outlook) };
  const action = nextAction(survey, goal, outlook, now);
  if (action && action !== 'hold') return { goal, command: action };
  const chore = hasClock(board) ? undefined : recovery(board, hero, false);
  return { goal, command: chore ?? { type: 'done', done: true } };
}
