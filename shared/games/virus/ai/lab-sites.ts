import { marksNeeded } from '../clues/labs.ts';
import type { RoomColour } from '../vocabulary.ts';
import type { Quarter, Spot } from './map-graph.ts';
import { QUARTERS, quarterOn } from './map-graph.ts';
import type { Survey } from './survey.ts';

/**
 * V-68: the marks that this corner would join, counting its own, and the cells left for more, which
 * must be able to open on both sides of it.
 */
export function labAt(
  spot: Spot,
  corner: Quarter,
  colour: RoomColour | undefined,
): { marks: number; free: number; oneColour: boolean } {
  const [one, other] = [spot.around[corner], spot.around[quarterOn(corner, 1)]];
  const others = [one, one.around[quarterOn(corner, 1)], other];
  const lab = { marks: 1, free: 0, oneColour: true };
  others.forEach((cell, at) => {
    const { face, index } = cell;
    const [before, after] = [quarterOn(corner, at + 2), quarterOn(corner, at + 1)];
    if (face.lab === quarterOn(corner, at + 1)) {
      lab.marks += 1;
      lab.oneColour &&= face.colour === colour;
    } else if (!face.built && index >= 0 && cell.leadsOn(before) && cell.leadsOn(after))
      lab.free += 1;
  });
  return lab;
}

/** The empty cells from which a hero with so many Lab cards could complete a Lab, and the cards that it takes. */
export function labSitesOf({ board, spots }: Survey, held: number): [Spot, cards: number][] {
  const needed = marksNeeded(board);
  const cardsAt = (spot: Spot, corner: Quarter): number => {
    if (!spot.leadsOn(corner) || !spot.leadsOn(quarterOn(corner, 1)))
      return Number.POSITIVE_INFINITY;
    const { marks, free } = labAt(spot, corner, undefined);
    return marks <= needed && needed <= marks + free
      ? needed - marks + 1
      : Number.POSITIVE_INFINITY;
  };
  if (held === 0) return [];
  // Too few for a Lab of their own, they are of use only beside the marks of others.
  const isWorthLooking = (spot: Spot): boolean =>
    !spot.face.built &&
    spot.around.some(({ face }) => (held < needed ? face.lab !== undefined : face.built));
  return spots.filter(isWorthLooking).flatMap((spot): [Spot, number][] => {
    const cards = Math.min(...QUARTERS.map((corner) => cardsAt(spot, corner)));
    return cards <= held ? [[spot, cards]] : [];
  });
}
