import type { Creature } from '#shared/games/virus/board.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';

/** Where a Boss player, who has no hero for the camera to follow, needs to look to answer a prompt. */
export function sceneOfPrompt(prompt: Prompt, boss: Creature | undefined): Cell | undefined {
  switch (prompt.kind) {
    case 'tie':
    case 'squeeze':
      return prompt.about.from;
    case 'turnRoom':
      return prompt.about.cell;
    case 'bossGo':
      return boss?.cell;
    default:
      return (prompt.options[prompt.suggested] as { cell?: Cell } | undefined)?.cell;
  }
}
