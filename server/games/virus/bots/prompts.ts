import { bestAnswer } from '#shared/games/virus/ai/answers.ts';
import { recovery } from '#shared/games/virus/ai/recovery.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { believedClues } from '#shared/games/virus/clues/claims.ts';
import type { Command } from '#shared/games/virus/commands.ts';
import { suggestedStep } from '#shared/games/virus/creatures/forecast.ts';
import { groupIn } from '#shared/games/virus/map/occupants.ts';
import { CREATURE_PROMPTS, type Prompt, type SeatView } from '#shared/games/virus/prompts.ts';
import type { BotContext } from '#shared/table/bot-context.ts';
import { sabotage } from './spy.ts';

/** In a spy game a tie's suggestion is random, so a loyal Lead works out the kindest step. */
function kindestStep(board: Board, { about, options }: Prompt<'tie'>): number {
  const cells = options.map(({ cell }) => cell);
  return cells.indexOf(suggestedStep(board, groupIn(board, about.from), about.from, cells));
}

export function answerPrompt(
  board: Board,
  hero: Hero,
  prompt: Prompt,
  { secrets }: SeatView,
  company: BotContext,
): Command {
  if (board.phase === 'setup') return bestAnswer(board, hero, prompt, []);
  if (!company.standIn && !hero.orders.keepNewRooms)
    return { type: 'setOrders', keepNewRooms: true, acceptCreatures: !board.spyMode };
  // Spy and hero both answer the Lead's questions one by one, so that the count tells nothing.
  if (CREATURE_PROMPTS.includes(prompt.kind) && (!board.spyMode || prompt.kind === 'breed'))
    return { type: 'acceptRest', prompt: prompt.id };
  const spite = secrets?.role === 'spy' ? sabotage(board, hero, prompt) : undefined;
  const option = spite ?? (prompt.kind === 'tie' ? kindestStep(board, prompt) : undefined);
  if (option !== undefined) return { type: 'answer', prompt: prompt.id, option };
  const late =
    prompt.kind === 'ready' ? recovery(board, hero, company.people.length > 0) : undefined;
  return late ?? bestAnswer(board, hero, prompt, believedClues(board));
}
