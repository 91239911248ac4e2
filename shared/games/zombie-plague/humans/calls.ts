import type { Board } from '../board.ts';

/** What a player can call out. `here` is a ping. */
export const CALLS = ['here', 'help', 'car', 'seal', 'cellar', 'wait', 'thanks'] as const;
export type Call = (typeof CALLS)[number];

/** The calls of this round and the last, so that everyone has a turn in which to act on one. */
export function standingCalls({ calls = [], round }: Board): NonNullable<Board['calls']> {
  return calls.filter((call) => call.round >= round - 1);
}
