import type { Guess } from '#client/kit/commands/prediction.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { isInCombat } from '#shared/games/virus/combat/combat.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { afterStep, type Step } from '#shared/games/virus/heroes/predicted-step.ts';
import { whyIllegal } from '#shared/games/virus/legality.ts';

/** A flight can kill on the threshold, so it waits for the server. */
function isSure(board: Board, hero: Hero, step: Step): boolean {
  return !isInCombat(board, hero) && !whyIllegal(board, hero.seat, step, 0);
}

/** Nothing for a step whose result only the server knows. */
export function guessStep(board: Board, from: Hero, step: Step): Guess<Board, Fact> | undefined {
  if (!isSure(board, from, step)) return undefined;
  return {
    apply(shown) {
      const hero = shown.heroes[from.seat];
      // The hero as they were tells whether the server has made the step yet.
      const isOpen = hero?.cell === from.cell && hero.stock.cube === from.stock.cube;
      return isOpen && isSure(shown, hero, step) ? afterStep(shown, hero, step) : shown;
    },
    hasShown: (fact) => fact.type === 'moved' && fact.seat === from.seat && fact.to === step.to,
  };
}
