import { sum } from '#shared/lists.ts';
import type { Player } from '../board.ts';
import type { Use } from '../commands.ts';
import type { Ability, Hit } from '../content/abilities.ts';
import { preparedCards } from './play-area.ts';
import { dataOf, isZombieCard, without } from './set.ts';

export function abilityOf({
  card,
  ability = 0,
}: Pick<Use, 'card' | 'ability'>): Ability | undefined {
  return isZombieCard(card) ? undefined : dataOf(card).abilities[ability];
}

export function isReaction({ when }: Ability): boolean {
  return when !== 'use' && when !== 'wound' && when !== 'always';
}

/** The most zombies that one use of a card hits, with every standing bonus. */
export function reachOf(user: Player, card: string, hit: Hit, onMate: boolean): number {
  if (hit.amount === 'all') return Number.POSITIVE_INFINITY;
  const others = without(preparedCards(user), [card]);
  const own =
    hit.amount === 'perPrepared'
      ? others.length
      : ((onMate ? hit.forMate : undefined) ?? hit.amount);
  const { kind } = dataOf(card);
  const boostBy = (other: string): number =>
    sum(dataOf(other).abilities, ({ effect }) =>
      effect.does === 'boost' && effect.kind === kind ? effect.amount : 0,
    );
  return own + sum(others, boostBy);
}

export function isUsedUp(player: Player, card: string, { limit }: Ability): boolean {
  return (
    limit !== undefined &&
    (limit === 'turn' ? player.usedThisTurn : player.usedThisGame).includes(card)
  );
}
