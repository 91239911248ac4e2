import { ROOM_SPACES } from '../limits.ts';
import { QUARTERS, type Quarter, type Spot } from './map-graph.ts';
import type { Survey } from './survey.ts';
import { DETOURS } from './weights.ts';

export const UNREACHABLE = 60;

export function effortToEnter(spot: Spot): number {
  const { built, pack, explosives } = spot.face;
  if (!built) {
    // Each room beside it fixes one side of the card that will fit.
    let neighbours = 0;
    for (const next of spot.around) if (next.face.built) neighbours += 1;
    return 1 + DETOURS.card + DETOURS.neighbour * Math.max(0, neighbours - 1);
  }
  const harm = 1 + (spot.damage + explosives + spot.wounds) * DETOURS.wound;
  if (!pack) return harm;
  return harm + DETOURS.pack + pack.damage * DETOURS.damage + (pack.spaces >= ROOM_SPACES ? 10 : 0);
}

/** How far each cell is from the nearest goal, by walking, building and breaching. */
export class Distances {
  private readonly steps: Float32Array;
  private readonly efforts: Float32Array;
  private readonly wall: number;

  /** Each goal comes with the steps that remain once it is reached. */
  constructor({ spots, hero }: Survey, goals: readonly (readonly [Spot, number])[]) {
    this.wall = hero.stock.breach > 0 ? DETOURS.breach : DETOURS.wall;
    this.steps = new Float32Array(spots.length).fill(UNREACHABLE);
    this.efforts = new Float32Array(spots.length);
    for (const spot of spots) this.efforts[spot.index] = effortToEnter(spot);
    const queue = goals.map(([spot]) => spot);
    for (const [spot, remaining] of goals) this.steps[spot.index] = remaining;
    for (const spot of queue) {
      const entered = this.through(spot);
      for (const from of spot.links) {
        if (entered >= this.from(from) - 0.01) continue;
        this.steps[from.index] = entered;
        queue.push(from);
      }
      for (const side of QUARTERS) {
        const from = spot.around[side];
        if (from.index < 0 || entered >= this.from(from) - 0.01) continue;
        const steps = entered + this.effortToCross(spot, side);
        if (steps >= this.from(from) - 0.01) continue;
        this.steps[from.index] = steps;
        queue.push(from);
      }
    }
  }

  from(spot: Spot): number {
    return this.steps[spot.index] ?? UNREACHABLE;
  }

  /** The same for a spot whose room, or whose sides, a plan may have changed since. */
  onFrom(spot: Spot, trail: number): number {
    let best = UNREACHABLE;
    for (const next of spot.links) best = Math.min(best, this.through(next));
    for (const side of QUARTERS) {
      const next = spot.around[side];
      if (next.index < 0) continue;
      const bred = next.face.marked && next.face.colour ? trail : 0;
      best = Math.min(best, this.through(next) + this.effortToCross(spot, side) + bred);
    }
    return best;
  }

  private through(spot: Spot): number {
    return this.from(spot) + (this.efforts[spot.index] ?? 0);
  }

  private effortToCross(spot: Spot, side: Quarter): number {
    if (!spot.leadsOn(side)) return this.wall;
    return spot.isShut(side) ? DETOURS.door : 0;
  }
}
