import type { Board, Hero } from '../board.ts';
import {
  believedClues,
  hiddenCluesOf,
  isFound,
  roomSingledOut,
  standingClaims,
} from '../claims.ts';
import type { CommandOf } from '../commands.ts';
import { refusal, unless, type Verdict } from './refusals.ts';

/** V-73. Nothing here may depend on what the card really is. */
export function judgeClaim(board: Board, hero: Hero, { card, clue }: CommandOf<'claim'>): Verdict {
  const held = hiddenCluesOf(board, hero.seat).find(({ id }) => id === card);
  if (!held) return refusal('noHiddenClue');
  return unless(!held.underToken, 'claimUnderToken') ?? unless(held.claim !== clue, 'sameClaim');
}

/** V-74 */
export function judgeSharing(board: Board, hero: Hero, card: number): Verdict {
  const holds = hiddenCluesOf(board, hero.seat).some(({ id }) => id === card);
  return unless(holds, 'noHiddenClue');
}

/** V-75. The room is named, so that a claim changed a moment ago cannot send the token elsewhere. */
export function judgeTrust(board: Board, { cards, cell }: CommandOf<'trustClaims'>): Verdict {
  const trusted = standingClaims(board).filter(({ id }) => cards.includes(id));
  return (
    unless(!isFound(board), 'tokenOnMap') ??
    unless(trusted.length > 0 && trusted.length === cards.length, 'noSuchClaim') ??
    unless(roomSingledOut(board, believedClues(board, trusted)) === cell, 'notSingledOut')
  );
}
