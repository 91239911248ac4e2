import type { Good } from '../vocabulary.ts';

/** V-62 */
export const PRICES: Record<Good, number> = {
  bullet: 2,
  barrier: 3,
  bar: 3,
  shield: 5,
  explosive: 6,
  clover: 7,
  door: 7,
  heart: 8,
  book: 8,
  breach: 9,
  adrenaline: 9,
  smoke: 10,
  resolution: 10,
};
