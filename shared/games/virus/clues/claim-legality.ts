import type { Board, Hero } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { cluesDealt } from '../content/clues.ts';
import { ensure, type MaybeRefusal, refusal } from '../refusals.ts';
import { believedClues, hiddenCluesOf, isFound, roomSingledOut, standingClaims } from './claims.ts';

/** V-73. Nothing here may depend on what the card really is. */
export function whyIllegalClaim(
  board: Board,
  hero: Hero,
  { card, clue }: CommandOf<'claim'>,
): MaybeRefusal {
  const held = hiddenCluesOf(board, hero.seat).find(({ id }) => id === card);
  if (!held) return refusal('noHiddenClue');
  return (
    ensure(clue === undefined || cluesDealt(board).includes(clue), 'noSuchClue') ??
    ensure(!held.underToken, 'claimUnderToken') ??
    ensure(held.claim !== clue, 'sameClaim')
  );
}

/** V-74 */
export function whyIllegalSharing(board: Board, hero: Hero, card: number): MaybeRefusal {
  const holds = hiddenCluesOf(board, hero.seat).some(({ id }) => id === card);
  return ensure(holds, 'noHiddenClue');
}

/** V-75. The room is named, so that a claim changed a moment ago cannot send the token elsewhere. */
export function whyIllegalTrust(
  board: Board,
  { cards, cell }: CommandOf<'trustClaims'>,
): MaybeRefusal {
  const trusted = standingClaims(board).filter(({ id }) => cards.includes(id));
  return (
    ensure(!isFound(board), 'tokenOnMap') ??
    ensure(trusted.length > 0 && trusted.length === cards.length, 'noSuchClaim') ??
    ensure(roomSingledOut(board, believedClues(board, trusted)) === cell, 'notSingledOut')
  );
}

/** Any hero may say it, in the lab or out of it, of any other. */
export function whyIllegalSuspicion(board: Board, hero: Hero, suspect?: number): MaybeRefusal {
  const isOther = suspect === undefined || (suspect !== hero.seat && board.heroes[suspect]);
  return ensure(board.spyMode && isOther && suspect !== hero.suspects, 'noSuspect');
}
