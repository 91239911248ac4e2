// When the heroes' extra commands are legal.
import { count } from '#shared/lists.ts';
import type { Board, Hero } from '../board.ts';
import { roundOf } from '../combat/combat.ts';
import { landingOf, negatives, piecesOf } from '../combat/throws.ts';
import type { Cell } from '../map/grid.ts';
import { roomAt } from '../map/map.ts';
import { groupIn, isFull } from '../map/occupants.ts';
import { ensure, type MaybeRefusal, refusal } from '../refusals.ts';
import { hasClock } from '../turn/clock.ts';
import { type PieceKind, THROWN_TOKENS } from '../vocabulary.ts';

export const CUBES_TO_TURN_UP = 3;

/** VV-1 */
export function whyIllegalTurningUp(board: Board, hero: Hero, card: string): MaybeRefusal {
  return (
    ensure(!hasClock(board), 'clockedGame') ??
    ensure(hero.flipped.includes(card), 'notFlipped') ??
    ensure(hero.stock.cube >= CUBES_TO_TURN_UP, 'notEnoughCubes')
  );
}

export function computerCell({ rooms }: Board): Cell | undefined {
  return Object.keys(rooms).find((cell) => rooms[cell]?.symbol === 'computer');
}

/** VV-14 */
export function whyIllegalShutDown(board: Board, { cell, stock }: Hero): MaybeRefusal {
  const isRunning = board.demands.reboot?.state === 'open';
  return (
    ensure(isRunning && roomAt(board, cell).symbol === 'computer', 'noComputer') ??
    ensure(stock.book > 0 && stock.explosive > 0, 'computerNeeds')
  );
}

/** VV-18: the rooms that a room teleports to. */
export function teleportsFrom(board: Board, from: Cell): Cell[] {
  const isTeleport = (cell: Cell): boolean => board.rooms[cell]?.symbol === 'teleport';
  if (!isTeleport(from)) return [];
  return Object.keys(board.rooms).filter((cell) => cell !== from && isTeleport(cell));
}

export function whyIllegalTeleport(board: Board, hero: Hero, to: Cell): MaybeRefusal {
  return (
    ensure(teleportsFrom(board, hero.cell).includes(to), 'noTeleport') ??
    ensure(!isFull(board, to), 'roomFull')
  );
}

/** VV-19 */
export function whyIllegalSmoke(board: Board, { cell, stock }: Hero): MaybeRefusal {
  const isThrownAt = Object.values(board.rounds).some((round) => round.cell === cell);
  return (
    ensure(stock.smoke > 0, 'notInStock') ??
    ensure(!roomAt(board, cell).calm, 'smokeHere') ??
    ensure(groupIn(board, cell).length, 'nothingToHideFrom') ??
    ensure(!isThrownAt, 'fightGoesOn')
  );
}

/** VV-20: each positive Resolution token makes one other token positive. */
export function whyIllegalResolution(board: Board, hero: Hero, token: PieceKind): MaybeRefusal {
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
    ensure(earned > used, 'noResolution') ??
    ensure(token !== 'resolution' && negatives(pieces, token).length, 'nothingToResolve')
  );
}
