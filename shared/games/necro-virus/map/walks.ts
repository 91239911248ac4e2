import { repeat } from '#shared/lists.ts';
import type { Board } from '../board.ts';
import { vehicleAt } from '../figures.ts';
import { isStreet, stepsFrom } from './town.ts';

export const NO_WALK = 999;

export function isOpen(board: Board, tile: number): boolean {
  return isStreet(board.town, tile) && !vehicleAt(board, tile);
}

/** NV-21 */
export function stepsOnFoot(board: Board, from: number): number[] {
  return stepsFrom(board.town, from).filter((tile) => !vehicleAt(board, tile));
}

const MOST_KEPT = 3000;
const kept = new Map<string, number[]>();

/** By tile, the fewest steps to a target. The target's own tile is the last, whatever is on it. */
export function walksTo(
  board: Board,
  target: number,
  walker: 'survivor' | 'zombie',
): readonly number[] {
  const { town, vehicles } = board;
  const key = [target, walker, vehicles.map(({ tile }) => tile), town.tiles].join();
  const known = kept.get(key);
  if (known) return known;
  const walks = repeat(NO_WALK, town.tiles.length);
  walks[target] = 0;
  const queue = [target];
  for (const tile of queue) {
    for (const next of stepsOnFoot(board, tile)) {
      if (walks[next] !== NO_WALK) continue;
      walks[next] = (walks[tile] ?? 0) + 1;
      // A zombie can set out from a room, but passes through open tiles alone.
      if (walker === 'survivor' || isStreet(town, next)) queue.push(next);
    }
  }
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, walks);
  return walks;
}

export function walkBetween(board: Board, from: number, to: number): number {
  return walksTo(board, to, 'survivor')[from] ?? NO_WALK;
}
