import type { Board } from '../board.ts';
import { roundOf } from '../combat/combat.ts';
import type { Command } from '../commands.ts';
import { whyIllegalTiming } from '../legality.ts';
import type { SeatView } from '../prompts.ts';
import { bestAnswer } from './answers.ts';
import { type BotGoal, goalOf } from './goals.ts';
import { finishRound, nextAction } from './moves.ts';
import { Survey } from './survey.ts';

export interface Hint {
  command: Command;
  aim?: BotGoal;
}

/** What a bot would do in the seat of a player who is alone, and what for. */
export function hintFor(board: Board, { seat, prompt }: SeatView, now: number): Hint | undefined {
  const hero = board.heroes[seat];
  if (!hero) return undefined;
  // The opening's suggestion is a ruling (V-10), and a hint should not contradict the map.
  if (prompt?.kind === 'openingMinion')
    return { command: { type: 'answer', prompt: prompt.id, option: prompt.suggested } };
  if (prompt) return { command: bestAnswer(board, hero, prompt, board.clues) };
  const round = roundOf(board, seat);
  if (!round && whyIllegalTiming(board, hero)) return undefined;
  const survey = new Survey(board, hero);
  const outlook = { clues: board.clues, favoured: [], distrusted: [] };
  const aim = goalOf(survey, outlook);
  if (round) return { command: finishRound(survey, round, aim, outlook) };
  const action = nextAction(survey, aim, outlook, now);
  return { aim, command: action && action !== 'hold' ? action : { type: 'done', done: true } };
}
