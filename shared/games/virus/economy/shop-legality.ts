import { count, distinct } from '#shared/lists.ts';
import type { Board, Hero } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { faceUpCards } from '../map/fit.ts';
import { ensure, type MaybeRefusal, refusal } from '../refusals.ts';
import { GOODS } from '../vocabulary.ts';
import { whyIllegalMajorAdvantages } from './advantage-legality.ts';
import { MOST_FLIPPED } from './advantages.ts';
import { incomeOf } from './income.ts';
import { availableTo, basketPrice } from './shop.ts';

/** V-59, V-61 */
function whyIllegalTakings(board: Board, hero: Hero, buy: CommandOf<'buy'>): MaybeRefusal {
  const cards = faceUpCards(hero);
  const named = [...buy.discards, ...buy.flips];
  const held = distinct(named).filter((id) => cards.some((card) => card.id === id));
  const discards = cards.filter((card) => buy.discards.includes(card.id));
  const inSets = discards.every((card) => count(discards, ({ shape }) => shape === card.shape) > 1);
  return (
    ensure(held.length === named.length, 'noSuchCard') ??
    ensure(inSets, 'loneCard') ??
    ensure(hero.flipped.length + buy.flips.length <= MOST_FLIPPED, 'noAdvantage') ??
    (buy.majorAdvantages ? whyIllegalMajorAdvantages(board, hero, buy.majorAdvantages) : undefined)
  );
}

/** V-62: a basket is bought whole or not at all. */
export function whyIllegalPurchase(board: Board, hero: Hero, buy: CommandOf<'buy'>): MaybeRefusal {
  const shopping = board.awaited.some(({ seat, kind }) => seat === hero.seat && kind === 'shop');
  const { basket } = buy;
  const short = GOODS.find((good) => (basket[good] ?? 0) > availableTo(board, hero, basket, good));
  return (
    ensure(shopping, 'notShopping') ??
    whyIllegalTakings(board, hero, buy) ??
    (short && refusal(short === 'bar' ? 'tooManyBars' : 'soldOut')) ??
    ensure(basketPrice(board, basket) <= incomeOf(board, hero, buy), 'tooExpensive')
  );
}
