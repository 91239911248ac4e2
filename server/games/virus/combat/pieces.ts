import type { Hero, Piece, Round, Throw } from '#shared/games/virus/board.ts';
import { extrasOf, HIT_CHANCE, positives, SQUARES } from '#shared/games/virus/combat/throws.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import {
  type Loadout,
  PIECES,
  type PieceKind,
  THROWN_TOKENS,
} from '#shared/games/virus/vocabulary.ts';
import { count, repeat } from '#shared/lists.ts';
import { leaveCubes, loseCubes, returnGoods } from '../economy/stock.ts';
import type { Play } from '../engine/play.ts';

/** V-34 */
export function scatter(play: Play, kinds: readonly PieceKind[]): Piece[] {
  const random = play.random('throws');
  return kinds.map((kind) =>
    random.chance(HIT_CHANCE)
      ? { kind, square: random.below(SQUARES), mended: false }
      : { kind, mended: false },
  );
}

export function throwPieces(play: Play, hero: Hero, loadout: Loadout): Throw {
  for (const kind of PIECES) hero.stock[kind] -= loadout[kind] ?? 0;
  const pieces = scatter(
    play,
    PIECES.flatMap((kind) => repeat(kind, loadout[kind] ?? 0)),
  );
  play.tell({ type: 'threw', seat: hero.seat, pieces, again: false });
  return { seat: hero.seat, pieces, rerolls: 0, extras: extrasOf(play.board, hero) };
}

/** V-36, V-38: what was thrown is spent, unless a positive shield or adrenaline brings it back. */
function clearAway(play: Play, hero: Hero, { pieces, rerolls }: Throw): void {
  const thrown = (kind: PieceKind): number =>
    count(pieces, (piece) => piece.kind === kind) + (kind === 'clover' ? rerolls : 0);
  for (const kind of PIECES) hero.stock[kind] += thrown(kind);

  if (positives(pieces, 'shield') > 0) returnGoods(play, hero, 'shield', 1);
  else for (const token of THROWN_TOKENS) returnGoods(play, hero, token, thrown(token));

  if (positives(pieces, 'adrenaline') > 0) return;
  returnGoods(play, hero, 'bullet', thrown('bullet'));
  const leftHere = hero.threwIn.includes(hero.cell) ? 0 : 1;
  loseCubes(hero, thrown('cube') - leftHere);
  if (leftHere > 0) {
    leaveCubes(play, hero, hero.cell, leftHere);
    hero.threwIn.push(hero.cell);
  }
}

export function closeRound(play: Play, round: Round): void {
  for (const one of round.throws) clearAway(play, heroAt(play.board, one.seat), one);
  delete play.board.rounds[round.id];
}

/** Takes one hero's throw out of a joint fight that goes on without them. */
export function withdrawThrow(play: Play, round: Round, hero: Hero): void {
  for (const one of round.throws) if (one.seat === hero.seat) clearAway(play, hero, one);
  round.throws = round.throws.filter((one) => one.seat !== hero.seat);
}
