import { isolated } from '#client/kit/grammar.ts';
import type { FigureName } from '#shared/games/virus/heroes/figures.ts';
import type { Role } from '#shared/games/virus/vocabulary.ts';
import { clueText } from '../clues/words.ts';

export const summaryWords = {
  hero: 'Hero',
  rows: {
    result: 'Result',
    fate: 'Fate',
    role: 'Role',
    skills: 'Skills',
    crowned: 'Bosses crowned',
    hand: 'Cards left',
  },
  result: (won: boolean, best: boolean) => (best ? 'Best Player' : won ? 'Won' : 'Lost'),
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
