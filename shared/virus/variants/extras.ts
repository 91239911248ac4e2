// When the heroes' extra commands are legal.
import { count } from '#shared/lists.ts';
import type { Board, Hero } from '../board.ts';
import { hasClock } from '../clock.ts';
import { roundOf } from '../combat.ts';
import type { Cell } from '../grid.ts';
import { refusal, unless, type Verdict } from '../legality/refusals.ts';
import { roomAt } from '../map.ts';
import { groupIn, isFull } from '../occupants.ts';
import { landingOf, negatives, piecesOf } from '../throws.ts';
import { type PieceKind, THROWN_TOKENS } from '../vocabulary.ts';

export const CUBES_TO_TURN_UP = 3;

/** VV-1 */
export function judgeTurningUp(board: Board, hero: Hero, card: string): Verdict {
  return (
    unless(!hasClock(board), 'clockedGame') ??
    unless(hero.flipped.includes(card), 'notFlipped') ??
    unless(hero.stock.cube >= CUBES_TO_TURN_UP, 'notEnoughCubes')
  );
}

export function computerCell({ rooms }: Board): Cell | undefined {
  return Object.keys(rooms).find((cell) => rooms[cell]?.symbol === 'computer');
}

/** VV-14 */
export function judgeShutDown(board: Board, { cell, stock }: Hero): Verdict {
  const isRunning = board.demands.reboot?.state === 'open';
  return (
    unless(isRunning && roomAt(board, cell).symbol === 'computer', 'noComputer') ??
    unless(stock.book > 0 && stock.explosive > 0, 'computerNeeds')
  );
}

/** VV-18: the rooms that a room teleports to. */
export function teleportsFrom(board: Board, from: Cell): Cell[] {
  const isTeleport = (cell: Cell): boolean => board.rooms[cell]?.symbol === 'teleport';
  if (!isTeleport(from)) return [];
  return Object.keys(board.rooms).filter((cell) => cell !== from && isTeleport(cell));
}

export function judgeTeleport(board: Board, hero: Hero, to: Cell): Verdict {
  return (
    unless(teleportsFrom(board, hero.cell).includes(to), 'noTeleport') ??
    unless(!isFull(board, to), 'roomFull')
  );
}

/** VV-19 */
export function judgeSmoke(board: Board, { cell, stock }: Hero): Verdict {
  const isThrownAt = Object.values(board.rounds).some((round) => round.cell === cell);
  return (
    unless(stock.smoke > 0, 'notInStock') ??
    unless(!roomAt(board, cell).calm, 'smokeHere') ??
    unless(groupIn(board, cell).length, 'nothingToHideFrom') ??
    unless(!isThrownAt, 'fightGoesOn')
  );
}

/** VV-20: each positive Resolution token makes one other token positive. */
export function judgeResolution(board: Board, hero: Hero, token: PieceKind): Verdict {
  const round = roundOf(board, hero.seat);
  if (!round) return refusal('noThrow');
  const pieces = piecesOf(round, hero.seat);
  const earned = count(
    pieces,
    (piece) => piece.kind === 'resolution' && landingOf(piece, pieces) === 'positive',
  );
  const used = count(
    pieces,
    ({ kind, mended }) => mended && THROWN_TOKENS.some((one) => one === kind),
  );
  return (
    unless(earned > used, 'noResolution') ??
    unless(token !== 'resolution' && negatives(pieces, token).length, 'nothingToResolve')
  );
}
