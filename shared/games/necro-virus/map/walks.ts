import { repeat } from '#shared/lists.ts';
import type { Board, Town } from '../board.ts';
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

const MOST_LAYOUTS = 40;
const byLayout = new Map<string, Map<number, number[]>>();
const byVehicles = new WeakMap<Board['vehicles'], { town: Town; walks: Map<number, number[]> }>();

/** Walks change only with the vehicles. Bots ask thousands of times of one board, so that is tried first. */
function keptFor({ town, vehicles }: Board): Map<number, number[]> {
  const known = byVehicles.get(vehicles);
  if (known?.town === town) return known.walks;
  const layout = [vehicles.map(({ tile }) => tile), town.tiles].join();
  const walks = byLayout.get(layout) ?? new Map<number, number[]>();
  if (byLayout.size >= MOST_LAYOUTS) byLayout.clear();
  byLayout.set(layout, walks);
  byVehicles.set(vehicles, { town, walks });
  return walks;
}

/** By tile, the fewest steps to a target. The target's own tile is the last, whatever is on it. */
export function walksTo(
  board: Board,
  target: number,
  walker: 'survivor' | 'zombie',
): readonly number[] {
  const [{ town }, kept, key] = [board, keptFor(board), target * 2 + Number(walker === 'zombie')];
  const known = kept.get(key);
  if (known) return known;
  const walks = repeat(NO_WALK, town.tiles.length);
  walks[target] = 0;
  const queue = [target];
  for (const tile of queue) {
    for (const next of stepsFrom(town, tile)) {
      if (walks[next] !== NO_WALK) continue;
      walks[next] = (walks[tile] ?? 0) + 1;
      // A walk can set out from a vehicle, and a zombie's from a room, but passes through neither.
      if (!vehicleAt(board, next) && (walker === 'survivor' || isStreet(town, next)))
        queue.push(next);
    }
  }

  kept.set(key, walks);
  return walks;
}

export function walkBetween(board: Board, from: number, to: number): number {
  return walksTo(board, to, 'survivor')[from] ?? NO_WALK;
}
