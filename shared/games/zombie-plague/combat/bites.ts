import type { Human } from '../board.ts';
import type { ItemName } from '../content/cards.ts';
import { PRINTED } from '../content/cards.ts';
import { cardOf } from '../figures.ts';
import type { Pose } from '../map/grid.ts';
import { OPPOSITE } from '../map/grid.ts';
import { MOST_WOUNDS } from '../numbers.ts';

/** Whether the human has this card. Only the server can tell of one that is face down. */
export type Holds = (face: ItemName) => boolean;

/** ZP-40: the card that stops a bite with this roll, which would otherwise hit. */
export function armourAgainst(
  human: Human,
  biter: Pose,
  roll: number,
  holds: Holds,
): ItemName | undefined {
  if (human.facing === OPPOSITE[biter.facing] && holds('riotShield')) return 'riotShield';
  return roll < PRINTED.chainmailRoll && holds('chainmailSuit') ? 'chainmailSuit' : undefined;
}

/** The first two are the cards that play themselves. */
export type BiteResult = 'firstAidKit' | 'leatherJacket' | 'infection' | 'wound' | 'lastWound';

/** ZP-40, ZP-58: what a bite that has hit does, by whether the roll for infection is a 1. */
export function resultOfBite({ wounds }: Human, rolledOne: boolean, holds: Holds): BiteResult {
  if (rolledOne) return holds('firstAidKit') ? 'firstAidKit' : 'infection';
  if (holds('leatherJacket')) return 'leatherJacket';
  return wounds < MOST_WOUNDS ? 'wound' : 'lastWound';
}

/** As far as the viewer of this board can see. */
export function seenToHold(human: Human): Holds {
  return (face) => cardOf(human, face) !== undefined;
}
