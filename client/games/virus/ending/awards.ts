import type { Board, Hero } from '#shared/games/virus/board.ts';
import type { Figures } from '#shared/games/virus/heroes/figures.ts';
import { isAntidoteOut } from '#shared/games/virus/map/way-out.ts';

/** The least of each figure that deserves an award, with the rarest first. */
const THRESHOLDS = { kills: 3, clues: 1, explored: 8, wounds: 4, income: 40 } satisfies Figures;
const MOST_EACH = 2;

export type AwardName = keyof typeof THRESHOLDS | 'courier';

export interface Award {
  name: AwardName;
  amount: number;
}

function amountOf(hero: Hero, name: keyof typeof THRESHOLDS): number {
  return name === 'wounds' && hero.status === 'dead' ? 0 : (hero.figures?.[name] ?? 0);
}

/** Each goes to the hero with the most of something. Heroes who are level share it. */
export function awardsOf(board: Board, hero: Hero): Award[] {
  const earned = (Object.keys(THRESHOLDS) as (keyof typeof THRESHOLDS)[])
    .map((name) => ({ name, amount: amountOf(hero, name) }))
    .filter(
      ({ name, amount }) =>
        amount >= THRESHOLDS[name] && board.heroes.every((one) => amountOf(one, name) <= amount),
    );
  const isCourier = isAntidoteOut(board) && board.antidote.carrier === hero.seat;
  return [...(isCourier ? [{ name: 'courier', amount: 1 } as const] : []), ...earned].slice(
    0,
    MOST_EACH,
  );
}
