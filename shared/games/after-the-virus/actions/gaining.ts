import { required } from '#shared/lists.ts';
import { inPlay } from '../cards/play-area.ts';
import { dataOf, without } from '../cards/set.ts';
import type { Payment } from '../commands.ts';
import type { Play } from './play.ts';
import { trigger } from './reactions.ts';
import { gain, spend, tuck } from './zones.ts';

/** AV-27 */
export function retrieve({ seat, player, tell }: Play, card: string, { pay }: Payment): void {
  spend(player, pay);
  player.scouted = without(player.scouted, [card]);
  gain(player, card);
  tell({ type: 'retrieved', seat, card });
}

/** AV-28 */
export function prepare({ seat, player, tell }: Play, card: string, { pay, ammo }: Payment): void {
  spend(player, pay);
  tuck(player, card, ammo);
  required(inPlay(player, card), 'card in play').prepared = true;
  tell({ type: 'prepared', seat, card });
  trigger(player, 'prepared', [card]);
  trigger(player, `${dataOf(card).kind}Prepared`);
}

/** So many of the rewards that are owed go to the saved count (AV-53). */
export function countSaved({ seat, player, tell }: Play, rewards: number): void {
  if (rewards === 0) return;
  player.rewards -= rewards;
  player.saved += rewards;
  tell({ type: 'saved', seat, total: player.saved });
}

export function takeFreeCard({ seat, player, decks, tell }: Play): void {
  player.rewards -= 1;
  const card = decks.turnOver();
  if (!card) return;
  gain(player, card);
  tell({ type: 'found', seat, card });
}
