import type { Hero } from '#shared/games/virus/board.ts';
import { cardToFlip } from '#shared/games/virus/economy/advantages.ts';
import type { AdvantageUse } from '#shared/games/virus/facts.ts';
import { LATE_START_SECONDS } from '#shared/games/virus/limits.ts';
import { required } from '#shared/lists.ts';
import type { Play } from '../engine/play.ts';

/** V-30 */
export function takeAdvantage(play: Play, hero: Hero, use: AdvantageUse, flip?: string): void {
  hero.flipped.push(flip ?? required(cardToFlip(hero), 'card to flip').id);
  play.tell({ type: 'advantage', seat: hero.seat, major: false, use });
}

/** V-31: the event card is taken unread and leaves the game. */
export function takeMajorAdvantage(play: Play, hero: Hero, use: AdvantageUse): void {
  play.vault.eventDeck.pop();
  hero.lastTurn -= 1;
  play.tell({ type: 'advantage', seat: hero.seat, major: true, use });
}

/** The options for a card just drawn. */
export function keepOrRedraw(worthAsking = true): {
  options: { redraw: boolean }[];
  suggested: number;
} {
  return { options: [{ redraw: false }, ...(worthAsking ? [{ redraw: true }] : [])], suggested: 0 };
}

function turnFaceUp(hero: Hero, cards: readonly string[]): void {
  hero.flipped = hero.flipped.filter((id) => !cards.includes(id));
}

export function recoverCards(play: Play, hero: Hero, cards: readonly string[]): void {
  takeMajorAdvantage(play, hero, 'recover');
  turnFaceUp(hero, cards);
}

/** V-32 */
export function declareLateStart(play: Play, hero: Hero, cards: readonly string[]): void {
  hero.lateStart = cards.length * LATE_START_SECONDS;
  turnFaceUp(hero, cards);
  play.tell({ type: 'lateStart', seat: hero.seat, seconds: hero.lateStart });
}
