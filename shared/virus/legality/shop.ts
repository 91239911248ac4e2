import { count, distinct } from '#shared/lists.ts';
import { MOST_FLIPPED } from '../advantages.ts';
import type { Board, Hero } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { faceUpCards } from '../fit.ts';
import { incomeOf } from '../income.ts';
import { availableTo, basketPrice } from '../shop.ts';
import { GOODS } from '../vocabulary.ts';
import { judgeMajorAdvantages } from './advantages.ts';
import { refusal, unless, type Verdict } from './refusals.ts';

/** V-59, V-61 */
function judgeTakings(board: Board, hero: Hero, buy: CommandOf<'buy'>): Verdict {
  const cards = faceUpCards(hero);
  const named = [...buy.discards, ...buy.flips];
  const held = distinct(named).filter((id) => cards.some((card) => card.id === id));
  const discards = cards.filter((card) => buy.discards.includes(card.id));
  const inSets = discards.every((card) => count(discards, ({ shape }) => shape === card.shape) > 1);
  return (
    unless(held.length === named.length, 'noSuchCard') ??
    unless(inSets, 'loneCard') ??
    unless(hero.flipped.length + buy.flips.length <= MOST_FLIPPED, 'noAdvantage') ??
    (buy.majorAdvantages ? judgeMajorAdvantages(board, hero, buy.majorAdvantages) : undefined)
  );
}

/** V-62: a basket is bought whole or not at all. */
export function judgePurchase(board: Board, hero: Hero, buy: CommandOf<'buy'>): Verdict {
  const shopping = board.awaited.some(({ seat, kind }) => seat === hero.seat && kind === 'shop');
  const { basket } = buy;
  const short = GOODS.find((good) => (basket[good] ?? 0) > availableTo(board, hero, basket, good));
  return (
    unless(shopping, 'notShopping') ??
    judgeTakings(board, hero, buy) ??
    (short && refusal(short === 'bar' ? 'tooManyBars' : 'soldOut')) ??
    unless(basketPrice(board, basket) <= incomeOf(board, hero, buy), 'tooExpensive')
  );
}
