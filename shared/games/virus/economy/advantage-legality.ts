import { distinct } from '#shared/lists.ts';
import type { Board, Hero } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { LAST_TURN } from '../limits.ts';
import { faceUpCards } from '../map/fit.ts';
import { ensure, type MaybeRefusal } from '../refusals.ts';
import { canTakeAdvantage, MAJOR_RECOVERS } from './advantages.ts';

/** V-30 */
export function whyIllegalAdvantage(hero: Hero, flip?: string): MaybeRefusal {
  return (
    ensure(canTakeAdvantage(hero), 'noAdvantage') ??
    ensure(flip === undefined || faceUpCards(hero).some(({ id }) => id === flip), 'noSuchCard')
  );
}

/** V-31 */
export function whyIllegalMajorAdvantages(board: Board, hero: Hero, taken = 1): MaybeRefusal {
  return (
    ensure(hero.lastTurn - taken >= board.turn, 'majorTooLate') ??
    ensure(board.eventsLeft - taken >= LAST_TURN - board.turn, 'tooFewEvents')
  );
}

function whyIllegalFlippedCards(hero: Hero, cards: readonly string[], most: number): MaybeRefusal {
  const flipped = distinct(cards).filter((id) => hero.flipped.includes(id));
  return (
    ensure(cards.length >= 1 && cards.length <= most, 'cardCount') ??
    ensure(flipped.length === cards.length, 'notFlipped')
  );
}

export function whyIllegalRecovery(
  board: Board,
  hero: Hero,
  cards: readonly string[],
): MaybeRefusal {
  return (
    whyIllegalFlippedCards(hero, cards, MAJOR_RECOVERS) ?? whyIllegalMajorAdvantages(board, hero)
  );
}

/** V-32 */
export function whyIllegalLateStart(
  board: Board,
  hero: Hero,
  cards: readonly string[],
): MaybeRefusal {
  const asked = board.awaited.some(({ seat, kind }) => seat === hero.seat && kind === 'ready');
  return (
    ensure(asked && !hero.lateStart, 'notReadyCheck') ?? whyIllegalFlippedCards(hero, cards, 2)
  );
}

/** V-30. Net cards get no prompt, which would cost every activation a second tap. */
export function whyIllegalNetRedraw(hero: Hero, redraw: CommandOf<'redrawNetCard'>): MaybeRefusal {
  return (
    ensure(hero.justDrawn.includes(redraw.card), 'notJustDrawn') ??
    whyIllegalAdvantage(hero, redraw.flip)
  );
}
