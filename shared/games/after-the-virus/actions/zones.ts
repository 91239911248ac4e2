import { required } from '#shared/lists.ts';
import type { Player } from '../board.ts';
import { inPlay } from '../cards/play-area.ts';
import { dataOf, without } from '../cards/set.ts';
import type { Play } from './play.ts';

export function spend(player: Player, cards: readonly string[] = []): void {
  if (cards.length === 0) return;
  player.hand = without(player.hand, cards);
  player.discard.push(...cards);
}

export function tuck(player: Player, weapon: string, cards: readonly string[] = []): void {
  if (cards.length === 0) return;
  player.hand = without(player.hand, cards);
  required(inPlay(player, weapon), 'weapon').ammo.push(...cards);
}

/** Takes a card out of the play area. Its ammo is discarded (AV-47). */
export function lift(player: Player, card: string): void {
  const [held] = player.inPlay.splice(
    player.inPlay.findIndex(({ id }) => id === card),
    1,
  );
  player.discard.push(...required(held, 'card in play').ammo);
}

export function putInPlay(player: Player, card: string): void {
  player.inPlay.push({ id: card, prepared: false, ammo: [] });
}

/** A card that comes from the area, by AV-27 or AV-53. */
export function gain(player: Player, card: string): void {
  player.retrieved += 1;
  if (dataOf(card).prepare) putInPlay(player, card);
  else player.discard.push(card);
}

/** AV-26, for as many cards as there are. */
export function scout({ seat, player, decks, tell }: Play, cards: number): void {
  for (let left = cards; left > 0; left--) {
    const card = decks.turnOver();
    if (!card) return;
    player.scouted.push(card);
    tell({ type: 'scouted', seat, card });
  }
}
