import type { Decks } from '#shared/games/after-the-virus/actions/play.ts';
import {
  isZombieCard,
  sorted,
  without,
  zombiesOn,
} from '#shared/games/after-the-virus/cards/set.ts';
import { MISSIONS } from '#shared/games/after-the-virus/content/missions.ts';
import { destructible } from '#shared/games/after-the-virus/turn/choices.ts';
import { SHORTFALL_PENALTY } from '#shared/games/after-the-virus/vocabulary.ts';
import type { Seated } from '../engine/play.ts';
import { makeFinal } from '../engine/undo.ts';
import { end } from './ending.ts';

/** AV-14 */
function take({ seat, player, hidden, tell }: Seated, count: number): void {
  const cards = hidden.deck.slice(0, count);
  hidden.deck = hidden.deck.slice(count);
  player.deck = sorted(hidden.deck);
  for (const id of cards) {
    if (isZombieCard(id)) player.attackers.push({ id, alive: zombiesOn(id), discarded: 0 });
    else player.hand.push(id);
  }
  if (cards.length > 0) player.done = false;
  tell({ type: 'drew', seat, cards: sorted(cards) });
}

/** The last step of AV-15, and the draw that caused it. */
function shuffleAndTake(seated: Seated, count: number): void {
  const { player, hidden, random } = seated;
  // Sorted first, the same cards give the same deck in whatever order they were spent.
  hidden.deck = [...hidden.deck, ...random().shuffled(sorted(player.discard))];
  Object.assign(player, { discard: [], drawing: 0 });
  take(seated, count);
}

/** AV-15 and AV-16 */
function reshuffle(seated: Seated, count: number): void {
  const { board, seat, player, tell } = seated;
  player.wave += 1;
  const added = player.zombiePile.slice(0, player.wave);
  player.zombiePile = player.zombiePile.slice(player.wave);
  player.discard.push(...added);
  tell({ type: 'reshuffled', seat, wave: player.wave, added: added.length });
  if (player.wave === MISSIONS[board.mission].failsAtWave) {
    end(seated, { cause: 'wave', seat });
    return;
  }
  const lost = added.length < player.wave ? destructible(player) : [];
  if (lost.length > SHORTFALL_PENALTY) {
    player.drawing = count;
    return;
  }
  if (lost.length > 0) {
    player.discard = without(player.discard, lost);
    player.destroyed.push(...lost);
    tell({ type: 'destroyed', seat, cards: lost });
  }
  shuffleAndTake(seated, count);
}

/** Whatever is seen of a deck can no longer be taken back. */
export function decksOf(seated: Seated): Decks {
  const { player, hidden } = seated;
  return {
    turnOver() {
      const [card] = hidden.areaDeck;
      if (!card) return undefined;
      makeFinal(seated);
      hidden.areaDeck = hidden.areaDeck.slice(1);
      player.areaDeck = without(player.areaDeck, [card]);
      return card;
    },
    draw(count) {
      makeFinal(seated);
      (hidden.deck.length < count ? reshuffle : take)(seated, count);
    },
    finishDraw() {
      makeFinal(seated);
      shuffleAndTake(seated, player.drawing);
    },
  };
}
