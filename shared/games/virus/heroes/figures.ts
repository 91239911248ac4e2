import { sum } from '#shared/lists.ts';
import type { Fact } from '../facts.ts';

/** What each fact adds to a figure of the hero that it names. */
const COUNTS = {
  steps: (fact) => Number(fact.type === 'moved'),
  explored: (fact) => Number(fact.type === 'moved' && fact.explored),
  searches: (fact) => Number(fact.type === 'searched'),
  clues: (fact) => (fact.type === 'labCompleted' ? fact.clues : 0),
  throws: (fact) => Number(fact.type === 'threw' && !fact.again),
  successes: (fact) => (fact.type === 'spent' ? fact.successes : 0),
  kills: (fact) => Number(fact.type === 'creatureKilled'),
  wounds: (fact) => (fact.type === 'wounded' ? fact.count : 0),
  income: (fact) => (fact.type === 'bought' ? fact.income : 0),
  advantages: (fact) => Number(fact.type === 'advantage'),
} satisfies Record<string, (fact: Fact) => number>;

export type FigureName = keyof typeof COUNTS;
export const FIGURE_NAMES = Object.keys(COUNTS) as FigureName[];

/** One of a hero's totals over a whole game. */
export function figureOf(facts: readonly Fact[], seat: number, name: FigureName): number {
  return sum(facts, (fact) => ('seat' in fact && fact.seat === seat ? COUNTS[name](fact) : 0));
}

/** The totals that are not 0. */
export type Figures = Partial<Record<FigureName, number>>;

export function addToFigures(figures: Figures, fact: Fact): void {
  for (const name of FIGURE_NAMES) {
    const amount = COUNTS[name](fact);
    if (amount > 0) figures[name] = (figures[name] ?? 0) + amount;
  }
}
