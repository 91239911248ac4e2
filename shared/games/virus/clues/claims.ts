import { distinct } from '#shared/lists.ts';
import type { Board, HiddenClue } from '../board.ts';
import { clueNumbered } from '../content/clues.ts';
import type { Cell } from '../map/grid.ts';
import { candidateRooms, isActive } from './clues.ts';

export type Claim = HiddenClue & { claim: number };

/** V-73: the cards that a hero holds face down. */
export function hiddenCluesOf(board: Board, seat: number): HiddenClue[] {
  return board.hiddenClues.filter((card) => card.seat === seat && card.place === 'held');
}

export function standingClaims(board: Board): Claim[] {
  return board.hiddenClues.filter(
    (card): card is Claim => card.place === 'held' && card.claim !== undefined,
  );
}

/** The claims that narrow the search just now: clues 9 and 10 may not count yet (V-71). */
export function activeClaims(board: Board): Claim[] {
  return standingClaims(board).filter(({ claim }) => isActive(board, clueNumbered(claim)));
}

/** V-75: all that the table goes by. A claim counts exactly as if it were true. */
export function believedClues(board: Board, claims = standingClaims(board)): number[] {
  return [...board.clues, ...claims.map(({ claim }) => claim)];
}

export function roomSingledOut(board: Board, clues: readonly number[]): Cell | undefined {
  const [cell, another] = candidateRooms(board, clues, 2);
  return another ? undefined : cell;
}

/** The token on the map may be false. */
export function restsOnClaims(board: Board): boolean {
  return board.hiddenClues.some((card) => card.underToken);
}

/** V-70: the antidote is known to be real, and no clue will move it. */
export function isFound(board: Board): boolean {
  return hasAppeared(board) && !restsOnClaims(board);
}

export function hasAppeared({ antidote }: Board): boolean {
  return antidote.cell !== undefined || antidote.carrier !== undefined;
}

/** All that was said of a card, in order. A claim that was gone back to comes again at the end. */
export function claimsOf({ claimed, claim }: HiddenClue): number[] {
  return claim === undefined || claim === claimed.at(-1) ? [...claimed] : [...claimed, claim];
}

/** What was claimed of a card and is now known to be false. */
export function liesAbout({ claimed, clue }: HiddenClue): number[] {
  return clue === undefined ? [] : claimed.filter((claim) => claim !== clue);
}

export function provenLiars(board: Board): number[] {
  return distinct(
    board.hiddenClues.filter((card) => liesAbout(card).length > 0).map(({ seat }) => seat),
  );
}
