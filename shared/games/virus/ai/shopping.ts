import { count, lowest, range, sum } from '#shared/lists.ts';
import type { Board, Hero } from '../board.ts';
import { hasAppeared } from '../clues/claims.ts';
import type { CommandOf } from '../commands.ts';
import { ADVANTAGE_RESOURCES, cardToFlip, MOST_FLIPPED } from '../economy/advantages.ts';
import { incomeCap, incomeOf, type Takings } from '../economy/income.ts';
import { availableTo, priceOf } from '../economy/shop.ts';
import { faceUpCards } from '../map/fit.ts';
import { cardsToSpare } from '../turn/deck.ts';
import type { Basket, Good } from '../vocabulary.ts';
import { isOperator } from './demands.ts';
import { discardsOf } from './discards.ts';
import { WANTS } from './weights.ts';

function worthOfNext(board: Board, hero: Hero, good: Good, held: number): number {
  const late = hasAppeared(board) || hero.lastTurn - board.turn <= 2;
  const turnsLeft = Math.min(hero.lastTurn - board.turn, hasAppeared(board) ? 2 : 6);
  if ((good === 'book' || good === 'explosive') && held === 0 && isOperator(board, hero))
    return WANTS.forComputer;
  switch (good) {
    case 'heart':
      return held < WANTS.mostHearts ? WANTS.heart * turnsLeft * WANTS.heartFade ** held : 0;
    case 'bullet':
      return WANTS.bullet * WANTS.bulletFade ** held;
    case 'shield':
      return WANTS.shield * (late ? 1.4 : 1) * WANTS.shieldFade ** held;
    case 'adrenaline':
      return (late ? WANTS.adrenalineLate : WANTS.adrenaline) * WANTS.adrenalineFade ** held;
    case 'barrier':
      return held === 0 ? WANTS.barrier : 0;
    case 'smoke':
    case 'clover':
    case 'breach':
    case 'door':
    case 'explosive':
      return WANTS[good] * 0.6 ** held;
    case 'book':
      return cardsToSpare(board) > 8 ? WANTS.book * 0.7 ** held : 0;
    default:
      return 0;
  }
}

const BARS_WANTED = 2;

const SOUGHT: readonly Good[] = [
  'heart',
  'bullet',
  'shield',
  'adrenaline',
  'breach',
  'door',
  'explosive',
  'book',
  'barrier',
  'clover',
  'smoke',
];

/** Spends an income on whatever is worth most for its price. */
function bestBuys(board: Board, hero: Hero, income: number): { basket: Basket; worth: number } {
  const basket: Basket = {};
  // A barrier with no bars stops nothing.
  const barsWith = (good: Good): number =>
    good === 'barrier' ? Math.max(0, BARS_WANTED - hero.stock.bar) : 0;
  let [left, worth] = [income, 0];
  for (;;) {
    let best: { good: Good; worth: number; price: number } | undefined;
    for (const good of SOUGHT) {
      const [held, price] = [
        basket[good] ?? 0,
        priceOf(board, good) + barsWith(good) * priceOf(board, 'bar'),
      ];
      if (price > left || held >= availableTo(board, hero, basket, good)) continue;
      const next = worthOfNext(board, hero, good, hero.stock[good] + held);
      if (next / price > (best ? best.worth / best.price : 0)) best = { good, worth: next, price };
    }
    if (!best) return { basket, worth };
    basket[best.good] = (basket[best.good] ?? 0) + 1;
    if (barsWith(best.good) > 0) basket.bar = barsWith(best.good);
    left -= best.price;
    worth += best.worth;
  }
}

export function suggestedBasket(board: Board, hero: Hero, income: number): Basket {
  return bestBuys(board, hero, income).basket;
}

/** What a hero would buy with no Advantage spent. */
export function suggestedPurchase(board: Board, hero: Hero): CommandOf<'buy'> {
  const takings = { discards: discardsOf(board, hero), flips: [], majorAdvantages: 0 };
  return {
    type: 'buy',
    ...takings,
    basket: suggestedBasket(board, hero, incomeOf(board, hero, takings)),
  };
}

/** The same, with as many cards flipped as pay for themselves. */
export function bestPurchase(board: Board, hero: Hero): CommandOf<'buy'> {
  const options: Takings[] = [];
  const flips: string[] = [];
  const sold = discardsOf(board, hero);
  const cards = faceUpCards(hero);
  for (const _ of range(Math.min(cards.length, MOST_FLIPPED - hero.flipped.length) + 1)) {
    const left = cards.filter(({ id }) => sold.includes(id) && !flips.includes(id));
    const discards = left.filter((card) => count(left, ({ shape }) => shape === card.shape) > 1);
    const takings = {
      discards: discards.map(({ id }) => id),
      flips: [...flips],
      majorAdvantages: 0,
    };
    options.push(takings);
    const unsold = cardToFlip(hero, [...flips, ...sold]);
    const next = unsold && !unsold.lab ? unsold : cardToFlip(hero, flips);
    if (!next || incomeOf(board, hero, takings) > incomeCap(board) - ADVANTAGE_RESOURCES / 3) break;
    flips.push(next.id);
  }
  const rated = options.map((takings) => {
    const { basket, worth } = bestBuys(board, hero, incomeOf(board, hero, takings));
    const cost = sum(
      range(takings.flips.length),
      (at) => WANTS.flip + WANTS.flipGrowth * (hero.flipped.length + at),
    );
    return { purchase: { type: 'buy' as const, ...takings, basket }, worth: worth - cost };
  });
  return lowest(rated, ({ worth }) => -worth)?.purchase ?? suggestedPurchase(board, hero);
}
