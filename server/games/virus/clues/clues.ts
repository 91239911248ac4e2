import { isFound } from '#shared/games/virus/clues/claims.ts';
import { contradiction } from '#shared/games/virus/clues/clues.ts';
import { cluesDue, marksAt } from '#shared/games/virus/clues/labs.ts';
import type { HeldBy } from '#shared/games/virus/facts.ts';
import type { GridPoint } from '#shared/games/virus/map/grid.ts';
import { heroAt, heroesInside } from '#shared/games/virus/map/occupants.ts';
import type { OptionOf, Prompt } from '#shared/games/virus/prompts.ts';
import { range, required } from '#shared/lists.ts';
import { keepOrRedraw } from '../economy/advantages.ts';
import { ask, boardSnapshot, type Play } from '../engine/play.ts';
import { hideClue } from './claims.ts';

function drawClue(play: Play, seat: number): void {
  const clue = play.vault.clueDeck.pop();
  if (clue === undefined) return;
  // Once the antidote is found no clue can move it, so a redraw would buy nothing.
  const options = keepOrRedraw(!isFound(play.board) && play.vault.clueDeck.length > 0);
  ask(play, seat, { kind: 'clue', about: { clue }, ...options });
}

/** V-68: a Lab pays only as a card is laid, to the hero who last built on it, or else to the Lead. */
export function payLab(play: Play, point: GridPoint): void {
  const board = boardSnapshot(play);
  const { lastBuilder, cluesPaid } = required(board.labs[point], 'Lab');
  const clues = cluesDue(board, point, marksAt(board, point));
  if (clues === 0 || heroesInside(board).length === 0) return;
  play.board.labs[point] = { lastBuilder, cluesPaid: cluesPaid + clues };
  const seat = heroAt(board, lastBuilder).status === 'inside' ? lastBuilder : board.lead;
  play.tell({ type: 'labCompleted', seat, point, clues });
  for (const _ of range(clues)) drawClue(play, seat);
}

/** V-69 */
export function showClue(play: Play, clue: number, from?: HeldBy): void {
  const { board, vault } = play;
  const cancelled = contradiction([...board.clues], clue);
  board.clues = [...board.clues, clue].filter((shown) => !cancelled.includes(shown));
  vault.clueDeck.unshift(...cancelled);
  play.tell({ type: 'clueShown', clue, from });
  if (cancelled.length > 0) play.tell({ type: 'cluesCancelled', clues: cancelled });
}

/** V-70: the two clues of one Lab count together. */
function holdUntilDecided({ vault }: Play, seat: number, clue: number): void {
  const another = vault.prompts.some((prompt) => prompt.kind === 'clue' && prompt.seat === seat);
  vault.cluesOnHold = another
    ? [...vault.cluesOnHold, { seat, clue }]
    : vault.cluesOnHold.filter((held) => held.seat !== seat);
}

export function answerClue(play: Play, prompt: Prompt<'clue'>, { redraw }: OptionOf<'clue'>): void {
  const { board, vault } = play;
  const [{ seat }, { clue }] = [prompt, prompt.about];
  if (redraw) {
    vault.clueDeck.unshift(clue);
    // The log is always on the screen, where a spy game shows no clue that others may not know.
    play.confide(seat, { type: 'clueRejected', seat, clue: board.spyMode ? undefined : clue });
    drawClue(play, seat);
  } else if (!board.spyMode) {
    showClue(play, clue);
    holdUntilDecided(play, seat, clue);
  } else if (heroAt(board, seat).status === 'inside') {
    hideClue(play, seat, clue);
  } else {
    vault.clueDeck.unshift(clue);
  }
}
