import type { Board, Hero, HiddenClue } from '#shared/games/virus/board.ts';
import {
  activeClaims,
  believedClues,
  type Claim,
  hasAppeared,
  isFound,
  roomSingledOut,
  standingClaims,
} from '#shared/games/virus/clues/claims.ts';
import type { CommandOf } from '#shared/games/virus/commands.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { required } from '#shared/lists.ts';
import { boardSnapshot, type Play } from '../engine/play.ts';
import { hiddenClue, truthOf } from './claims.ts';
import { showClue } from './clues.ts';

function setToken(play: Play, antidote: Board['antidote'], claims: readonly Claim[] = []): void {
  play.board.antidote = antidote;
  for (const card of play.board.hiddenClues) {
    card.underToken = claims.some(({ id }) => id === card.id);
  }
}

function placeOnClaims(play: Play, cell: Cell, claims: readonly Claim[], seat?: number): void {
  setToken(play, { cell }, claims);
  play.tell({ type: 'tokenPlaced', cell, seat });
}

function removeToken(play: Play, why?: { lapsed: true }): void {
  play.tell({ type: 'tokenRemoved', cell: required(play.board.antidote.cell, 'token'), ...why });
  setToken(play, {});
}

/** V-70, V-75: by the face-up clues alone if they are enough, and otherwise with every claim. */
export function placeAntidote(play: Play, board: Board): void {
  if ((board.phase !== 'realTime' && board.phase !== 'overtime') || isFound(board)) return;
  const onHold = play.vault.cluesOnHold.map(({ clue }) => clue);
  const proven = play.rules.antidoteRoom(
    board,
    board.clues.filter((clue) => !onHold.includes(clue)),
  );
  if (proven) {
    setToken(play, { cell: proven });
    play.tell({ type: 'antidoteAppeared', cell: proven });
    return;
  }
  const claims = hasAppeared(board) ? [] : activeClaims(board);
  const claimed = claims.length > 0 && roomSingledOut(board, believedClues(board, claims));
  if (claimed) placeOnClaims(play, claimed, claims);
}

/** V-75 */
export function trustClaims(play: Play, hero: Hero, trust: CommandOf<'trustClaims'>): void {
  const claims = activeClaims(boardSnapshot(play)).filter(({ id }) => trust.cards.includes(id));
  placeOnClaims(play, trust.cell, claims, hero.seat);
}

/** V-73. When a claim under it lapses, a token stays only if the rest still single out its room. */
export function reviewToken(play: Play): void {
  if (!play.board.hiddenClues.some((card) => card.underToken && card.place === 'gone')) return;
  const board = boardSnapshot(play);
  const rest = standingClaims(board).filter(({ underToken }) => underToken);
  const cell = rest.length > 0 && roomSingledOut(board, believedClues(board, rest));
  if (cell && cell === board.antidote.cell) setToken(play, { cell }, rest);
  else removeToken(play, { lapsed: true });
}

function turnFaceUp(play: Play, card: HiddenClue): void {
  card.place = 'faceUp';
  card.clue = truthOf(play, card);
  showClue(play, card.clue, { seat: card.seat, claim: card.claim });
}

/** V-74. Nobody need walk to a token whose claim has been shown to be false. */
export function shareClue(play: Play, id: number): void {
  const card = hiddenClue(play, id);
  turnFaceUp(play, card);
  if (card.underToken && card.claim !== card.clue) removeToken(play);
  card.underToken = false;
}

/** V-25, V-75 */
export function takeAntidote(play: Play, { seat, cell }: Hero): void {
  const allTrue = play.board.hiddenClues.every(
    (card) => !card.underToken || card.claim === truthOf(play, card),
  );
  for (const card of standingClaims(play.board)) turnFaceUp(play, card);
  if (allTrue || roomSingledOut(boardSnapshot(play), play.board.clues) === cell) {
    setToken(play, { carrier: seat });
    play.tell({ type: 'antidoteTaken', seat });
  } else {
    removeToken(play);
  }
}
