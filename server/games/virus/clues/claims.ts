import type { Hero, HiddenClue } from '#shared/games/virus/board.ts';
import { hiddenCluesOf } from '#shared/games/virus/clues/claims.ts';
import type { CommandOf } from '#shared/games/virus/commands.ts';
import { required } from '#shared/lists.ts';
import type { Play } from '../engine/play.ts';

export function hiddenClue({ board }: Play, id: number): HiddenClue {
  return required(board.hiddenClues[id], 'hidden clue');
}

export function truthOf({ vault }: Play, { id }: HiddenClue): number {
  return required(vault.hiddenClues[id], 'hidden clue');
}

/** V-73 */
export function hideClue(play: Play, seat: number, clue: number): void {
  const id = play.vault.hiddenClues.push(clue) - 1;
  play.board.hiddenClues.push({ id, seat, place: 'held', claimed: [], underToken: false });
  play.tell({ type: 'clueHidden', seat });
}

/** V-73. Every claim stays on record, for the ending to say who lied. */
export function makeClaim(play: Play, { seat }: Hero, { card, clue }: CommandOf<'claim'>): void {
  const held = hiddenClue(play, card);
  if (clue === undefined) {
    play.tell({ type: 'claimWithdrawn', seat, clue: required(held.claim, 'claim') });
    delete held.claim;
    return;
  }
  held.claim = clue;
  if (!held.claimed.includes(clue)) held.claimed.push(clue);
  play.tell({ type: 'claimed', seat, clue });
}

/** V-73 */
export function loseHiddenClues(play: Play, seat: number): void {
  const cards = hiddenCluesOf(play.board, seat);
  for (const card of cards) {
    card.place = 'gone';
    play.vault.clueDeck.unshift(truthOf(play, card));
  }
  if (cards.length > 0) play.tell({ type: 'hiddenCluesLost', seat, count: cards.length });
}

export function markSuspect(play: Play, hero: Hero, suspect: number | undefined): void {
  if (suspect === undefined) delete hero.suspects;
  else hero.suspects = suspect;
  play.tell({ type: 'suspected', seat: hero.seat, suspect });
}
