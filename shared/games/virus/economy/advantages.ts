import { count, lowest } from '#shared/lists.ts';
import type { Hero, RoomCard } from '../board.ts';
import { faceUpCards } from '../map/fit.ts';
import type { FlipOrder, Shape } from '../vocabulary.ts';

/** V-30 */
export const MOST_FLIPPED = 8;
export const ADVANTAGE_RESOURCES = 6;

/** V-31 */
export const MAJOR_RESOURCES = 18;
export const MAJOR_MENDS = 3;
export const MAJOR_RECOVERS = 3;

const SHAPE_USE: Record<Shape, number> = { deadEnd: 0, straight: 2, bend: 2, tee: 4, cross: 4.4 };

export function canTakeAdvantage(hero: Hero): boolean {
  return hero.flipped.length < MOST_FLIPPED && faceUpCards(hero).length > 0;
}

/** What each standing order counts against flipping a card: its openings, and others of its colour. */
const WEIGHTS: Record<FlipOrder, { openings: number; colour: number }> = {
  leastUseful: { openings: 1, colour: 0.5 },
  fewestOpenings: { openings: 10, colour: 0.5 },
  rarestColour: { openings: 1, colour: 10 },
};
/** Under any order a Lab card goes last. */
const LAB_USE = 1000;

/** The card that the hero's standing order gives up first. */
export function cardToFlip(hero: Hero, spared: readonly string[] = []): RoomCard | undefined {
  const cards = faceUpCards(hero).filter((card) => !spared.includes(card.id));
  const { openings, colour } = WEIGHTS[hero.orders.flip];
  const sameColour = (card: RoomCard): number =>
    count(cards, (other) => other.colour === card.colour);
  return lowest(
    cards,
    (card) =>
      SHAPE_USE[card.shape] * openings + sameColour(card) * colour + (card.lab ? LAB_USE : 0),
  );
}
