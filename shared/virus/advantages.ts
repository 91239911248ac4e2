import { count, lowest } from '#shared/lists.ts';
import type { Hero, RoomCard } from './board.ts';
import { faceUpCards } from './fit.ts';
import type { Shape } from './vocabulary.ts';

/** V-30 */
export const MOST_FLIPPED = 8;
export const ADVANTAGE_RESOURCES = 6;

/** V-31 */
export const MAJOR_RESOURCES = 18;
export const MAJOR_MENDS = 3;
export const MAJOR_RECOVERS = 3;

const SHAPE_USE: Record<Shape, number> = { deadEnd: 0, straight: 2, bend: 2, tee: 4, cross: 4 };

export function canTakeAdvantage(hero: Hero): boolean {
  return hero.flipped.length < MOST_FLIPPED && faceUpCards(hero).length > 0;
}

/** The card that a hero will miss least: few openings, no Lab corner, a colour they hold little of. */
export function cardToFlip(hero: Hero, spared: readonly string[] = []): RoomCard | undefined {
  const cards = faceUpCards(hero).filter((card) => !spared.includes(card.id));
  const sameColour = (card: RoomCard): number =>
    count(cards, (other) => other.colour === card.colour);
  return lowest(
    cards,
    (card) => SHAPE_USE[card.shape] + (card.lab ? 10 : 0) + sameColour(card) / 2,
  );
}
