import { count, sum } from '#shared/lists.ts';
import type { Board, Hero, Piece, Round } from '../board.ts';
import { anyHasPower, groupIn, heroAt, heroesIn } from '../map/occupants.ts';
import type { PieceKind } from '../vocabulary.ts';
import { foesOf, roundOf } from './combat.ts';
import { shotPenalty } from './shooting.ts';

/** V-34 */
export const SQUARES = 16;
export const HIT_CHANCE = 0.8;

export type Landing = 'positive' | 'collided' | 'missed';

/** A mended piece still lies on its square, so it does not help the one it collided with (V-36). */
export function landingOf(piece: Piece, pieces: readonly Piece[]): Landing {
  if (piece.mended) return 'positive';
  if (piece.square === undefined) return 'missed';
  return count(pieces, (other) => other.square === piece.square) === 1 ? 'positive' : 'collided';
}

export function positives(pieces: readonly Piece[], kind: PieceKind): number {
  return count(pieces, (piece) => piece.kind === kind && landingOf(piece, pieces) === 'positive');
}

export function piecesOf(round: Round, seat: number): Piece[] {
  return round.throws.find((one) => one.seat === seat)?.pieces ?? [];
}

/** The hero with the cubes and shields that their open throw will bring back (V-36). */
export function heroAfterThrow(hero: Hero, round: Round): Hero {
  const pieces = piecesOf(round, hero.seat);
  const thrown = (kind: PieceKind): number => count(pieces, (piece) => piece.kind === kind);
  const cube = hero.stock.cube + (positives(pieces, 'adrenaline') ? thrown('cube') : 0);
  const shield = hero.stock.shield + (positives(pieces, 'shield') ? thrown('shield') - 1 : 0);
  return { ...hero, stock: { ...hero.stock, cube, shield } };
}

export function negatives(pieces: readonly Piece[], kind: PieceKind): Piece[] {
  return pieces.filter((piece) => piece.kind === kind && landingOf(piece, pieces) !== 'positive');
}

/** V-43: each penalty takes from the larger side, which leaves the best product. */
export function afterPenalty(cubes: number, bullets: number, penalty: number): [number, number] {
  if (penalty <= 0 || cubes + bullets === 0) return [cubes, bullets];
  if (cubes > bullets) return afterPenalty(cubes - 1, bullets, penalty - 1);
  return afterPenalty(cubes, bullets - 1, penalty - 1);
}

export interface Score {
  cubes: number;
  bullets: number;
  heartFactor: number;
  bookFactor: number;
  successes: number;
}

/** V-35, V-36. `mends` counts pieces as positive in advance, to show what an Advantage would do. */
export function scoreOf(
  pieces: readonly Piece[],
  penalty: number,
  mends: { cubes: number; bullets: number } = { cubes: 0, bullets: 0 },
): Score {
  const [cubes, bullets] = afterPenalty(
    positives(pieces, 'cube') + mends.cubes,
    positives(pieces, 'bullet') + mends.bullets,
    penalty,
  );
  const heartFactor = 1 + positives(pieces, 'heart');
  const bookFactor = 1 + positives(pieces, 'book');
  const successes = cubes * heartFactor * bullets * bookFactor;
  return { cubes, bullets, heartFactor, bookFactor, successes };
}

export type Aim = Pick<Round, 'kind' | 'cell' | 'distance'>;

/** V-44: the creatures that a hero has taken on beyond an even share. */
export function extrasOf(board: Board, hero: Hero): number {
  const evenShare = Math.ceil(groupIn(board, hero.cell).length / heroesIn(board, hero.cell).length);
  return Math.max(0, foesOf(board, hero).length - evenShare);
}

/** The positive cubes or bullets that a hero's throw loses (V-43, V-44). */
export function penaltyOf(board: Board, seat: number, aim: Aim): number {
  const hero = heroAt(board, seat);
  if (aim.kind === 'duel') return aim.distance > 0 ? shotPenalty(board, hero, aim.distance) : 0;
  const group = groupIn(board, aim.cell);
  const dazzled = Number(anyHasPower(group, 'dazzling'));
  if (aim.kind === 'shot') return shotPenalty(board, hero, aim.distance) + dazzled;
  const thrown = roundOf(board, seat)?.throws.find((one) => one.seat === seat);
  return (thrown?.extras ?? extrasOf(board, hero)) + dazzled;
}

/** What a round has to spend. Fighting together costs one success in all (V-45). */
export function successesOf(board: Board, round: Round): number {
  const total = sum(
    round.throws,
    ({ seat, pieces }) => scoreOf(pieces, penaltyOf(board, seat, round)).successes,
  );
  return Math.max(0, round.throws.length > 1 ? total - 1 : total);
}
