import type { Board, Hero } from '#shared/games/virus/board.ts';
import { ADVANTAGE_RESOURCES, MAJOR_RESOURCES } from '#shared/games/virus/economy/advantages.ts';
import type { Takings } from '#shared/games/virus/economy/income.ts';
import { earningsOf, incomeCap, incomeOf } from '#shared/games/virus/economy/income.ts';

/** V-61: what one more Advantage, worth so much, would really add to the income. */
export function gainFrom(board: Board, hero: Hero, takings: Takings, worth: number): number {
  return Math.min(worth, incomeCap(board) - incomeOf(board, hero, takings));
}

export function lostToCap(board: Board, hero: Hero, takings: Takings): number {
  return earningsOf(board, hero, takings) - incomeOf(board, hero, takings);
}

/** Whether the income would be the same with one of the Advantages left out. */
export function wastesAdvantage(board: Board, hero: Hero, takings: Takings): boolean {
  const lost = lostToCap(board, hero, takings);
  return (
    (takings.flips.length > 0 && lost >= ADVANTAGE_RESOURCES) ||
    (takings.majorAdvantages > 0 && lost >= MAJOR_RESOURCES)
  );
}
