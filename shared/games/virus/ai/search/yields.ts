import { type Face, QUARTERS, type Spot } from '../map-graph.ts';
import { isMatch } from '../matches.ts';
import type { PositionWorth } from '../position-worth.ts';
import type { Survey } from '../survey.ts';

/** V-60: the rooms of a colour group not yet visited, and the hero's points in them. */
export function measureGroup(start: Spot, visit: number): [size: number, points: number] {
  const group = [start];
  let points = 0;
  start.visit = visit;
  for (const spot of group) {
    points += spot.face.points;
    for (const side of QUARTERS) {
      const next = spot.around[side];
      if (next.visit === visit || next.face.colour !== spot.face.colour || !spot.isConnected(side))
        continue;
      next.visit = visit;
      group.push(next);
    }
  }
  return [group.length, points];
}

export function incomeFrom(survey: Survey, spot: Spot, { colour, points }: Face): number {
  const visit = survey.newVisit();
  let [size, all, before] = [1, points, 0];
  for (const side of QUARTERS) {
    const next = spot.around[side];
    if (next.face.colour !== colour || next.visit === visit || !spot.leadsOn(side)) continue;
    const [rooms, held] = measureGroup(next, visit);
    size += rooms;
    all += held;
    before += rooms * held;
  }
  return size * all - before;
}

/** The rooms that match the clues among a spot and those that its colour can affect. */
export function matchesAround({ clues }: PositionWorth, spot: Spot): number {
  const reach = clues.some(({ kind }) => kind === 'group');
  let matches = Number(isMatch(spot, clues));
  for (const next of spot.around) {
    matches += Number(isMatch(next, clues));
    if (!reach || !next.face.colour) continue;
    for (const beyond of next.around)
      if (beyond !== spot && beyond.face.colour === next.face.colour)
        matches += Number(isMatch(beyond, clues));
  }
  return matches;
}
