import { Guesses } from '#client/app/guesses.ts';
import type { Board, Hero } from '#shared/virus/board.ts';
import { isInCombat } from '#shared/virus/combat.ts';
import type { Fact } from '#shared/virus/facts.ts';
import { judge } from '#shared/virus/legality/judge.ts';
import { afterStep, type Step } from '#shared/virus/prediction.ts';

interface Guess {
  step: Step;
  /** The hero as they were, which tells whether the server has made the step yet. */
  from: Hero;
}

/** One's own steps, shown from the tap until the server has answered. */
export class Prediction {
  private readonly guesses = new Guesses<Guess>();

  /** The server's board, with every step that it has still to make and that is still legal. */
  applyTo(board: Board): Board {
    return this.guesses.open.value.reduce((shown, { step, from }) => {
      const hero = shown.heroes[from.seat];
      const open = hero?.cell === from.cell && hero.stock.cube === from.stock.cube;
      return open && Prediction.isSure(shown, hero, step) ? afterStep(shown, hero, step) : shown;
    }, board);
  }

  /** A flight can kill on the threshold, so it waits for the server. */
  static isSure(board: Board, hero: Hero, step: Step): boolean {
    return !isInCombat(board, hero) && !judge(board, hero.seat, step, 0);
  }

  showUntil(answered: Promise<boolean>, from: Hero, step: Step): void {
    this.guesses.keepUntil(answered, { step, from });
  }

  /** The server's word of a step that has been seen and heard already. */
  hasShown(fact: Fact): boolean {
    return (
      fact.type === 'moved' &&
      this.guesses.open
        .peek()
        .some(({ step, from }) => from.seat === fact.seat && step.to === fact.to)
    );
  }
}
