import type { Board, Hero } from '../board.ts';
import { healthOf } from '../map/occupants.ts';
import { effectOn } from '../turn/effects.ts';

/** V-58: whether the hero takes a wound at each turn end. */
export function bleeds(board: Board, hero: Hero): boolean {
  return hero.wounds.some(({ deep }) => deep) && !effectOn(board, hero, 'noBleeding');
}

/** What keeping one of this turn's deep wounds would do, beyond what a plain one does. */
export interface Bleeding {
  /** At this turn's end, and at later ones. */
  now: boolean;
  later: boolean;
  /** The hero would die of it now, and a plain wound in its place would save them. */
  fatal: boolean;
}

export function bleedingFrom(board: Board, hero: Hero, wound: number): Bleeding {
  const now = bleeds(board, hero);
  const staysInside = hero.status === 'inside' && hero.lastTurn > board.turn;
  const later = staysInside && bleeds({ ...board, event: undefined }, hero);
  const hasOlder = hero.wounds.some(
    ({ deep, turn }, at) => deep && (at < wound || turn < board.turn),
  );
  const isLast = hero.status === 'inside' && healthOf(hero) === 1;
  return { now, later, fatal: now && isLast && !hasOlder };
}

/** V-48: an Advantage is wasted on a wound that will never bleed. */
export function wouldBleed(board: Board, hero: Hero, wound: number): boolean {
  const { now, later } = bleedingFrom(board, hero, wound);
  return now || later;
}
