import { required } from '#shared/lists.ts';
import type { Attacker, Player } from '../board.ts';
import { sorted, without, zombiesOn } from '../cards/set.ts';
import type { Fate } from '../content/abilities.ts';

function attackerOf(owner: Player, card: string): Attacker {
  return required(
    owner.attackers.find(({ id }) => id === card),
    'attacker',
  );
}

function returnToPile(owner: Player, cards: readonly string[]): void {
  owner.zombiePile = sorted([...owner.zombiePile, ...cards]);
}

function sendAway(owner: Player, card: string, isDiscarded: boolean): void {
  owner.attackers.splice(
    owner.attackers.findIndex(({ id }) => id === card),
    1,
  );
  if (isDiscarded) owner.discard.push(card);
  else returnToPile(owner, [card]);
}

/** One zombie (AV-37, AV-38). */
export function hitZombie(owner: Player, card: string, fate: Fate): void {
  const attacker = attackerOf(owner, card);
  attacker.alive -= 1;
  if (fate === 'discard') attacker.discarded += 1;
  if (attacker.alive === 0) sendAway(owner, card, attacker.discarded > 0);
}

/** AV-39. Gives the number that were alive on it. */
export function hitWholeCard(owner: Player, card: string, fate: Fate): number {
  const { alive } = attackerOf(owner, card);
  sendAway(owner, card, fate === 'discard');
  return alive;
}

/** AV-56. Gives the number of zombies. */
export function hitInPile(owner: Player, cards: readonly string[]): number {
  owner.discard = without(owner.discard, cards);
  returnToPile(owner, cards);
  return cards.reduce((zombies, card) => zombies + zombiesOn(card), 0);
}
