import { count, sum } from '#shared/lists.ts';
import type { Board, Hero } from './board.ts';
import type { CommandOf } from './commands.ts';
import { PRICES } from './content/prices.ts';
import { effect } from './effects.ts';
import { faceUpCards } from './fit.ts';
import { incomeOf, isSameFace, type Takings } from './income.ts';
import { DISPLAY_SIZE, LAST_TURN, MOST_BARS } from './limits.ts';
import { heroesInside } from './occupants.ts';
import { type Basket, GOODS, type Good } from './vocabulary.ts';

const COMFORTABLE_BULLETS = 8;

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

/** Fills a basket for the next turns: hearts while they can still pay off, then arms. */
export function suggestedBasket(board: Board, hero: Hero, income: number): Basket {
  const basket: Basket = {};
  const add = (good: Good, wanted: number): void => {
    const money = income - basketPrice(board, basket);
    const held = basket[good] ?? 0;
    const affordable = Math.floor(money / priceOf(board, good));
    const bought = Math.min(wanted, affordable, availableTo(board, hero, basket, good) - held);
    if (bought > 0) basket[good] = held + bought;
  };
  add('bullet', 3 - hero.stock.bullet);
  if (board.turn <= LAST_TURN - 2) add('heart', 4 - hero.stock.heart);
  add('bullet', COMFORTABLE_BULLETS - hero.stock.bullet - (basket.bullet ?? 0));
  add('shield', 2 - hero.stock.shield);
  add('adrenaline', 1 - hero.stock.adrenaline);
  add('shield', income);
  add('bullet', income);
  return basket;
}

/** Sells the matching plain cards, unless the deck is too thin to replace them turn after turn. */
function suggestedTakings(board: Board, hero: Hero): Takings {
  const plain = faceUpCards(hero).filter((card) => !card.lab);
  const matching = plain.filter((card) => count(plain, (other) => isSameFace(card, other)) > 1);
  const needed = heroesInside(board).length * (DISPLAY_SIZE + 3 * (LAST_TURN - board.turn));
  const discards = board.roomsLeft > needed ? matching.map(({ id }) => id) : [];
  return { discards, flips: [], majorAdvantages: 0 };
}

export function suggestedPurchase(board: Board, hero: Hero): CommandOf<'buy'> {
  const takings = suggestedTakings(board, hero);
  const basket = suggestedBasket(board, hero, incomeOf(board, hero, takings));
  return { type: 'buy', ...takings, basket };
}
