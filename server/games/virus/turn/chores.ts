import { bestClover } from '#shared/games/virus/ai/clovers.ts';
import type { Board } from '#shared/games/virus/board.ts';
import { wouldBleed } from '#shared/games/virus/heroes/bleeding.ts';
import { healthOf, heroAt } from '#shared/games/virus/map/occupants.ts';
import type { Prompt, PromptKind } from '#shared/games/virus/prompts.ts';
import { CREATURE_PROMPTS } from '#shared/games/virus/prompts.ts';

const ALWAYS_CHORES: readonly PromptKind[] = [
  'trapCell',
  'refill',
  'computerRoom',
  'childRoom',
  'captiveRoom',
  'slideRoom',
];

/** VV-15: a creature that gets to a Child who is alone loses the game. */
function endangersChild(board: Board, { kind, options }: Prompt): boolean {
  const { child } = board;
  if (!child || child.follows !== undefined || kind !== 'tie') return false;
  return options.some((option) => 'cell' in option && option.cell === child.cell);
}

/** Whether quick play takes the suggestion. A choice that can cost a life or an Advantage is asked. */
export function isChore(board: Board, prompt: Prompt): boolean {
  const hero = heroAt(board, prompt.seat);
  switch (prompt.kind) {
    case 'deepWound':
      return !wouldBleed(board, hero, prompt.about.wound);
    case 'clover':
      return bestClover(board, hero, prompt) === prompt.suggested;
    case 'victim':
      return prompt.options.every(({ seat }) => healthOf(heroAt(board, seat)) > 1);
    default:
      return CREATURE_PROMPTS.includes(prompt.kind)
        ? !endangersChild(board, prompt)
        : ALWAYS_CHORES.includes(prompt.kind);
  }
}
