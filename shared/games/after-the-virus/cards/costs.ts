import type { Refusal } from '#shared/table/answer.ts';
import type { Payment } from '../commands.ts';
import type { PrepareCost } from '../content/abilities.ts';
import { ensure, refusal } from '../refusals.ts';
import { areAmong, dataOf, faceOf } from './set.ts';

/** All that an action takes from the hand. */
export interface Cost {
  cards: number;
  /** The face that the one card must have. */
  named?: PrepareCost['named'];
  ammo: number | 'any';
}

type Discount = number | 'free';

const reduced = (cards: number, less: Discount): number =>
  less === 'free' ? 0 : Math.max(0, cards - less);

export function retrieveCost(card: string, less: Discount = 0): Cost {
  return { cards: reduced(dataOf(card).retrieve, less), ammo: 0 };
}

/** A discount lowers only a number of cards: ammo must still be tucked, and a named card spent. */
export function prepareCost(card: string, less: Discount = 0): Cost {
  const { cards = 0, named, ammo = 0 } = dataOf(card).prepare ?? {};
  return { cards: named ? 1 : reduced(cards, less), named, ammo };
}

export function fewestCards({ cards, ammo }: Cost): number {
  return cards + (ammo === 'any' ? 0 : ammo);
}

/** AV-23 */
export function whyUnpaid(
  hand: readonly string[],
  cost: Cost,
  { pay = [], ammo = [] }: Payment,
): Refusal | undefined {
  const { named } = cost;
  if (
    named &&
    ![hand, pay].every((cards) =>
      cards.some((card) => hand.includes(card) && faceOf(card) === named),
    )
  )
    return refusal(named === 'survivor' ? 'needsSurvivor' : 'needsSafeHouse');
  const isExact = pay.length === cost.cards && (cost.ammo === 'any' || ammo.length === cost.ammo);
  return (
    ensure(hand.length >= fewestCards(cost), 'cannotAfford') ??
    ensure(isExact && areAmong([...pay, ...ammo], hand), 'wrongPayment')
  );
}
