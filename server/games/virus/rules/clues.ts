import { range } from '#shared/lists.ts';
import type { Board } from '#shared/virus/board.ts';
import { candidateRooms, contradiction, hasAppeared } from '#shared/virus/clues.ts';
import { cluesDue, marksAt } from '#shared/virus/labs.ts';
import { heroAt, heroesInside } from '#shared/virus/occupants.ts';
import type { OptionOf, Prompt } from '#shared/virus/prompts.ts';
import { keepOrRedraw } from './advantages.ts';
import { ask, type Play } from './play.ts';

function drawClue(play: Play, seat: number): void {
  const clue = play.vault.clueDeck.pop();
  if (clue === undefined) return;
  // Once the antidote has appeared no clue can move it, so a redraw would buy nothing.
  const options = keepOrRedraw(!hasAppeared(play.board) && play.vault.clueDeck.length > 0);
  ask(play, seat, { kind: 'clue', about: { clue }, ...options });
}

/** V-68: pays every Lab that a card, or a fall in H, has completed. */
export function payLabs(play: Play, board: Board): void {
  if (heroesInside(board).length === 0) return;
  for (const [point, { lastBuilder, cluesPaid }] of Object.entries(board.labs)) {
    const clues = cluesDue(board, point, marksAt(board, point));
    if (clues === 0) continue;
    play.board.labs[point] = { lastBuilder, cluesPaid: cluesPaid + clues };
    const seat = heroAt(board, lastBuilder).status === 'inside' ? lastBuilder : board.lead;
    play.tell({ type: 'labCompleted', seat, point, clues });
    for (const _ of range(clues)) drawClue(play, seat);
  }
}

/** V-69 */
function showClue(play: Play, clue: number): void {
  const { board, vault } = play;
  const cancelled = contradiction([...board.clues], clue);
  board.clues = [...board.clues, clue].filter((shown) => !cancelled.includes(shown));
  vault.clueDeck.unshift(...cancelled);
  play.tell({ type: 'clueShown', clue });
  if (cancelled.length > 0) play.tell({ type: 'cluesCancelled', clues: cancelled });
}

export function answerClue(play: Play, prompt: Prompt<'clue'>, { redraw }: OptionOf<'clue'>): void {
  const { clue } = prompt.about;
  if (redraw) {
    play.vault.clueDeck.unshift(clue);
    play.confide(prompt.seat, { type: 'clueRejected', clue });
    drawClue(play, prompt.seat);
  } else {
    showClue(play, clue);
    const { vault } = play;
    const another = vault.prompts.some(({ kind, seat }) => kind === 'clue' && seat === prompt.seat);
    vault.cluesOnHold = another
      ? [...vault.cluesOnHold, { seat: prompt.seat, clue }]
      : vault.cluesOnHold.filter(({ seat }) => seat !== prompt.seat);
  }
}

/** V-70 */
export function placeAntidote(play: Play, board: Board): void {
  if ((board.phase !== 'realTime' && board.phase !== 'overtime') || hasAppeared(board)) return;
  const onHold = play.vault.cluesOnHold.map(({ clue }) => clue);
  const [cell, another] = candidateRooms(
    board,
    board.clues.filter((clue) => !onHold.includes(clue)),
  );
  if (!cell || another) return;
  play.board.antidote = { cell };
  play.tell({ type: 'antidoteAppeared', cell });
}
