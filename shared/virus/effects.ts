import type { Board } from './board.ts';
import type { Effect } from './content/events.ts';

/** How much this turn's event (V-13), or a variant, changes a number of the rules. */
export function effect(board: Board, name: Effect): number {
  return (board.event?.effects[name] ?? 0) + (board.standingEffects[name] ?? 0);
}
