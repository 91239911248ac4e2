import type { FigureName } from '#shared/virus/figures.ts';
import type { Role } from '#shared/virus/vocabulary.ts';
import { isolated } from '../grammar.ts';
import { clueText } from './clues.ts';

export const summary = {
  hero: 'Hero',
  fate: 'Fate',
  role: 'Role',
  roles: { spy: 'Spy', loyal: 'Loyal' } satisfies Record<Role, string>,
  infected: 'Infected',
  about: (name: string, notes: string) => `${isolated(name)}: ${notes}`,
  holds: (clue: number) => `Holds “${clueText(clue)}”`,
  figures: {
    steps: 'Steps',
    explored: 'Rooms laid',
    searches: 'Searches',
    clues: 'Clues drawn',
    throws: 'Throws',
    successes: 'Successes',
    kills: 'Kills',
    wounds: 'Wounds',
    income: 'Income',
    advantages: 'Advantages',
  } satisfies Record<FigureName, string>,
};
