import type { Board } from './board.ts';
import type { Effect } from './content/events.ts';

/** How much this turn's event changes a number of the rules (V-13). */
export function effect(board: Board, name: Effect): number {
  return board.event?.effects[name] ?? 0;
}
