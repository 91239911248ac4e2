import { distinct } from '#shared/lists.ts';
import { canTakeAdvantage, MAJOR_RECOVERS } from '../advantages.ts';
import type { Board, Hero } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { faceUpCards } from '../fit.ts';
import { LAST_TURN } from '../limits.ts';
import { unless, type Verdict } from './refusals.ts';

/** V-30 */
export function judgeAdvantage(hero: Hero, flip?: string): Verdict {
  return (
    unless(canTakeAdvantage(hero), 'noAdvantage') ??
    unless(flip === undefined || faceUpCards(hero).some(({ id }) => id === flip), 'noSuchCard')
  );
}

/** V-31 */
export function judgeMajorAdvantages(board: Board, hero: Hero, taken = 1): Verdict {
  return (
    unless(hero.lastTurn - taken >= board.turn, 'majorTooLate') ??
    unless(board.eventsLeft - taken >= LAST_TURN - board.turn, 'tooFewEvents')
  );
}

function judgeFlippedCards(hero: Hero, cards: readonly string[], most: number): Verdict {
  const flipped = distinct(cards).filter((id) => hero.flipped.includes(id));
  return (
    unless(cards.length >= 1 && cards.length <= most, 'cardCount') ??
    unless(flipped.length === cards.length, 'notFlipped')
  );
}

export function judgeRecovery(board: Board, hero: Hero, cards: readonly string[]): Verdict {
  return judgeFlippedCards(hero, cards, MAJOR_RECOVERS) ?? judgeMajorAdvantages(board, hero);
}

/** V-32 */
export function judgeLateStart(board: Board, hero: Hero, cards: readonly string[]): Verdict {
  const asked = board.awaited.some(({ seat, kind }) => seat === hero.seat && kind === 'ready');
  return unless(asked && !hero.lateStart, 'notReadyCheck') ?? judgeFlippedCards(hero, cards, 2);
}

/** V-30. Net cards get no prompt, which would cost every activation a second tap. */
export function judgeNetRedraw(
  board: Board,
  hero: Hero,
  redraw: CommandOf<'redrawNetCard'>,
): Verdict {
  return (
    unless(hero.justDrawn.includes(redraw.card), 'notJustDrawn') ??
    unless(board.roomsLeft, 'deckEmpty') ??
    judgeAdvantage(hero, redraw.flip)
  );
}
