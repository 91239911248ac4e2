import type { Board, Hero } from '../board.ts';
import type { Effect } from '../content/events.ts';

/** How much this turn's event (V-13), or a variant, changes a number of the rules. */
export function effect(board: Board, name: Effect): number {
  return (board.event?.effects[name] ?? 0) + (board.standingEffects[name] ?? 0);
}

/** The same for one hero, who may have effects of their own. */
export function effectOn(board: Board, hero: Pick<Hero, 'effects'>, name: Effect): number {
  return effect(board, name) + (hero.effects[name] ?? 0);
}
