import { distinct, lowest, subsets, sum } from '#shared/lists.ts';
import type { Board, Hero, RoomCard } from '../board.ts';
import { believedClues, hasAppeared } from '../clues/claims.ts';
import { candidateRooms, isActive } from '../clues/clues.ts';
import { marksNeeded } from '../clues/labs.ts';
import { type Clue, clueNumbered } from '../content/clues.ts';
import { setIncome } from '../economy/income.ts';
import { bleeds } from '../heroes/bleeding.ts';
import { faceUpCards } from '../map/fit.ts';
import { turned } from '../map/openings.ts';
import { sidesIn } from './matches.ts';
import { labEffort, scarcityOf, shareOfDeck } from './position-worth.ts';
import { RESERVE, WORTH } from './weights.ts';

/** The cards that the hero is collecting: those of the room that the clues describe, or Lab cards. */
function collected(board: Board, cards: RoomCard[]): { kept: RoomCard[]; short: boolean } {
  if (hasAppeared(board)) return { kept: [], short: false };
  const numbers = believedClues(board);
  const clues = numbers.map(clueNumbered).filter((clue) => isActive(board, clue));
  if (clues.length === 0 || candidateRooms(board, numbers).length > 0) {
    const kept = cards.filter(({ lab }) => lab);
    return { kept, short: kept.length <= marksNeeded(board) };
  }
  const serves = (card: RoomCard, clue: Clue): boolean =>
    'colour' in clue
      ? clue.colour === card.colour
      : clue.kind === 'openings' && clue.openings === sidesIn(turned(card, 0).openings);
  return { kept: cards.filter((card) => clues.some((clue) => serves(card, clue))), short: true };
}

/** V-59: sells sets, and turns other cards over in the hope of better, as far as the deck allows. */
export function discardsOf(board: Board, hero: Hero): string[] {
  const cards = faceUpCards(hero);
  const { kept, short } = collected(board, cards);
  const plain = cards.filter(
    (card) => !kept.includes(card) && !(bleeds(board, hero) && card.symbol === 'firstAid'),
  );
  const drawing =
    (short ? WORTH.draw * labEffort(board) : 0) -
    WORTH.card -
    WORTH.scarceCard * scarcityOf(board, hero);
  const worthOf = (set: RoomCard[]): number =>
    setIncome(set) * WORTH.income +
    sum(set, ({ shape }) => drawing + (shape === 'deadEnd' ? 2 : 0));
  const sets = distinct(plain, ({ shape }) => shape).flatMap(({ shape }) => {
    const alike = subsets(plain.filter((card) => card.shape === shape).slice(0, 5));
    return (
      lowest(
        alike.filter(({ length }) => length !== 1),
        (set) => -worthOf(set),
      ) ?? []
    );
  });
  const most = shareOfDeck(board, hero, RESERVE.selling);
  const affordable = sets.filter(
    ({ shape }) => sets.findLastIndex((card) => card.shape === shape) < most,
  );
  return affordable.map(({ id }) => id);
}
