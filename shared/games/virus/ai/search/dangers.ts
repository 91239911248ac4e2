// What the slow phase would do to a hero who ended the turn at some spot.
import { SENSE_RANGE } from '../../limits.ts';
import { anyHasPower } from '../../map/occupants.ts';
import { type Pack, QUARTERS, type Spot } from '../map-graph.ts';
import type { Survey } from '../survey.ts';

const FARTHEST = 7;

export interface Danger {
  /** Of the creatures that will walk in. */
  damage: number;
  /** Creatures that will have the scent, those still to be bred among them. */
  pursuers: number;
  shots: number;
  drains: number;
}

interface Trail {
  spot: Spot;
  distance: number;
  /** The steps that a group needs from here, less what it gains on the way. */
  steps: number;
  /** The closed doors on the way, and the largest group that they or a barrier would stop. */
  doors: number;
  stops: number;
  blast: number;
}

function addPack(
  danger: Danger,
  pack: Pack,
  { spot, distance, steps, doors, stops, blast }: Trail,
): void {
  // One that stands with another hero has stopped for good.
  if (spot.company > 0) return;
  const survives = Math.max(0, 1 - blast / (pack.spaces * 1.3));
  const stopped = pack.spaces <= stops;
  if (steps <= pack.steps && !stopped) danger.damage += pack.damage * survives;
  if (distance > SENSE_RANGE + pack.steps) return;
  danger.pursuers +=
    pack.spaces *
    survives *
    (stopped ? 0.15 : doors > 0 ? 0.3 : 1) *
    (distance > SENSE_RANGE ? 0.4 : 1);
  if (pack.spaces <= pack.creatures.length) return;
  if (doors === 0 && anyHasPower(pack.creatures, 'verduko')) danger.shots += 0.4;
  if (anyHasPower(pack.creatures, 'executioner')) danger.drains += 1;
}

export function dangerAt(survey: Survey, start: Spot): Danger {
  const danger = { damage: 0, pursuers: 0, shots: 0, drains: 0 };
  const visit = survey.newVisit();
  start.visit = visit;
  const trails: Trail[] = [{ spot: start, distance: 0, steps: 0, doors: 0, stops: 0, blast: 0 }];
  for (const trail of trails) {
    const { spot, distance } = trail;
    const { pack, marked, colour, explosives, bonus } = spot.face;
    const away = distance > 0;
    if (away && pack) addPack(danger, pack, trail);
    else if (away && marked && colour && explosives === 0 && distance <= SENSE_RANGE)
      danger.pursuers += trail.stops > 0 ? 0.3 : 1;
    if (distance === FARTHEST) continue;
    for (const side of QUARTERS) {
      const next = spot.around[side];
      if (next.visit === visit || !spot.isConnected(side)) continue;
      next.visit = visit;
      // Creatures on the far side of another hero go no farther than that hero.
      if (next.company > 0) continue;
      trails.push({
        spot: next,
        distance: distance + 1,
        steps: trail.steps + 1 - (away ? bonus : 0),
        doors: trail.doors + (((spot.face.shut & spot.face.doors) >> side) & 1),
        stops: Math.max(trail.stops, spot.worthAgainst(side, !away)),
        blast: trail.blast + (away ? explosives : 0),
      });
    }
  }
  return danger;
}

/** The ways on from a spot that run so many steps through rooms which will be free of creatures. */
export function waysOn(survey: Survey, start: Spot, steps: number): number {
  const visit = survey.newVisit();
  const leadsOut = (spot: Spot, left: number): boolean => {
    const { pack, marked, colour, explosives } = spot.face;
    if (spot.visit === visit || pack || (marked && colour) || explosives + spot.wounds > 0)
      return false;
    if (left === 1) return true;
    spot.visit = visit;
    for (const side of QUARTERS)
      if (spot.leadsOn(side) && leadsOut(spot.around[side], left - 1)) return true;
    return false;
  };
  start.visit = visit;
  let ways = 0;
  for (const side of QUARTERS)
    if (start.leadsOn(side) && leadsOut(start.around[side], steps)) ways += 1;
  return ways;
}
