import type { Board, Player } from '../board.ts';
import { isReaction } from '../cards/abilities.ts';
import { preparedCards } from '../cards/play-area.ts';
import { dataOf } from '../cards/set.ts';
import type { Effect, Trigger } from '../content/abilities.ts';
import { whyNotReady } from './use-legality.ts';

/** Lines up a player's cards that answer something they have done (AV-32). */
export function trigger(player: Player, what: Trigger, cards = preparedCards(player)): void {
  player.reactions.push(
    ...cards.filter((card) => dataOf(card).abilities.some(({ when }) => when === what)),
  );
}

function couldChange({ players }: Board, user: Player, { does }: Effect): boolean {
  if (does === 'scout') return user.areaDeck.length > 0;
  return players.some((one) => (does === 'heal' ? one.wounds : one.attackers).length > 0);
}

/** A reaction that could change nothing is not offered. A team-mate's action can make it so. */
export function dropIdleReactions(board: Board): void {
  for (const player of board.players) {
    if (player.reactions.length === 0) continue;
    const live = player.reactions.filter((card) => {
      const ability = dataOf(card).abilities.find(isReaction);
      return (
        ability && !whyNotReady(player, card, ability) && couldChange(board, player, ability.effect)
      );
    });
    if (live.length < player.reactions.length) player.reactions = live;
  }
}
