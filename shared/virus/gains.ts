import { required } from '#shared/lists.ts';
import type { Board, Hero } from './board.ts';
import type { CommandOf } from './commands.ts';
import { playableCards } from './fit.ts';
import { pointOf } from './grid.ts';
import { mapIncome } from './income.ts';
import { cluesDue, marksAt } from './labs.ts';
import { roomAt } from './map.ts';
import { turned } from './openings.ts';

export interface Gains {
  /** The resources that it adds to this turn's income. */
  income: number;
  /** Its Lab corner would meet others, or be the one that draws a clue. */
  lab?: 'joins' | 'completes';
}

/** What laying a card in one way would bring. */
export function gainsOf(board: Board, hero: Hero, explore: CommandOf<'explore'>): Gains {
  const card = required(
    playableCards(hero).find(({ id }) => id === explore.card),
    'card',
  );
  const { openings, lab } = turned(card, explore.turns);
  const { colour } = card;
  const laid = {
    ...roomAt(board, hero.cell),
    colour,
    openings,
    exploredBy: hero.seat,
    searchedBy: undefined,
  };
  const after = { ...board, rooms: { ...board.rooms, [explore.to]: laid } };
  const income = mapIncome(after, hero.seat) - mapIncome(board, hero.seat);

  const point = lab && pointOf(explore.to, lab);
  const marks = point ? marksAt(board, point) : [];
  if (!point || marks.length === 0) return { income };
  return { income, lab: cluesDue(board, point, [...marks, colour]) > 0 ? 'completes' : 'joins' };
}
