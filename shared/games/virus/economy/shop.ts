import { sum } from '#shared/lists.ts';
import type { Board, Hero } from '../board.ts';
import { PRICES } from '../content/prices.ts';
import { MOST_BARS } from '../limits.ts';
import { effect } from '../turn/effects.ts';
import { isInPlay } from '../variants/catalogue.ts';
import { type Basket, GOODS, type Good } from '../vocabulary.ts';

export function priceOf(board: Board, good: Good): number {
  return PRICES[good] + effect(board, good === 'bullet' ? 'bulletPrice' : 'tokenPrice');
}

export function basketPrice(board: Board, basket: Basket): number {
  return sum(GOODS, (good) => (basket[good] ?? 0) * priceOf(board, good));
}

/** V-62: the most of a good that a basket can hold. Bars are limited only by barriers held. */
export function availableTo(board: Board, hero: Hero, basket: Basket, good: Good): number {
  if (good !== 'bar') return board.shop[good];
  const barriers = hero.stock.barrier + (basket.barrier ?? 0);
  return Math.max(0, barriers * MOST_BARS - hero.stock.bar);
}

/** The goods that this game has. */
export function goodsInPlay(board: Board): Good[] {
  const absent: Good[] = [
    ...(isInPlay(board, 'smokeBombs') ? [] : (['smoke'] as const)),
    ...(isInPlay(board, 'resolution') ? [] : (['resolution'] as const)),
  ];
  return GOODS.filter((good) => !absent.includes(good));
}
