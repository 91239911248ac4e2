import { sightsArt, stepArt } from '#client/map/grid-marks.ts';
import type { Piece } from '#client/map/layer.ts';
import { tagArt } from '#client/map/tag.ts';
import type { Board, Survivor, Town } from '#shared/games/necro-virus/board.ts';
import type { Attack } from '#shared/games/necro-virus/combat/attacks.ts';
import { oddsOf, shotOf } from '#shared/games/necro-virus/combat/attacks.ts';
import { columnOf, rowOf } from '#shared/games/necro-virus/map/town.ts';
import { centreOf, spanOf } from '../art/geometry.ts';
import { PALETTE } from '../art/palette.ts';
import { beamArt, markArt } from '../art/tokens.ts';
import type { Plan } from './plans.ts';
import type { Prospect } from './prospects.ts';
import { prospectAfter } from './prospects.ts';
import { planWords } from './words.ts';

export function arrowPiece(
  town: Town,
  key: string,
  from: number,
  to: number,
  colour: string,
): Piece {
  const { length, ...span } = spanOf(town, from, to);
  return { key, art: stepArt(colour, false), ...span, scale: 0.85 };
}

function pathPieces(town: Town, from: number, path: readonly number[]): Piece[] {
  return path.map((tile, at) =>
    arrowPiece(town, `step ${at} ${tile}`, path[at - 1] ?? from, tile, PALETTE.act),
  );
}

function tagPiece(town: Town, tile: number, text: string, colour: string): Piece {
  // It leans toward the middle, so that it is not cut off at the town's edge.
  const lean =
    Math.sign(town.size / 2 - columnOf(town, tile)) *
    Number(columnOf(town, tile) % (town.size - 1) === 0) *
    34;
  return {
    key: `tag ${text} ${tile}`,
    art: tagArt(text, colour),
    ...centreOf(town, tile, lean, rowOf(town, tile) === 0 ? 40 : -40),
  };
}

function hunterPieces(town: Town, prospect: Prospect | undefined): Piece[] {
  if (!prospect || prospect.detected === 0) return [];
  return prospect.hunters.flatMap(({ zombie: { id, tile }, step }) => [
    { key: `hunter ${id}`, art: markArt('eye', PALETTE.enemy), ...centreOf(town, tile, 17, -17) },
    ...(step === tile ? [] : [arrowPiece(town, `hunt ${id} ${step}`, tile, step, PALETTE.enemy)]),
  ]);
}

function shotPieces(board: Board, survivor: Survivor, attack: Attack): Piece[] {
  const [{ town }, shot] = [board, shotOf(board, survivor, attack)];
  const [{ target, blocker }, { length, ...span }] = [
    shot,
    spanOf(town, survivor.tile, shot.target.tile),
  ];
  const colour = blocker === undefined ? PALETTE.act : PALETTE.enemy;
  return [
    ...(length > 0 ? [{ key: `beam ${target.tile}`, art: beamArt(length, colour), ...span }] : []),
    { key: 'sights', art: sightsArt(colour), ...centreOf(town, target.tile) },
    blocker === undefined
      ? tagPiece(town, target.tile, planWords.oddsTag(oddsOf(survivor, shot).kill), colour)
      : tagPiece(town, blocker, planWords.blocked, colour),
  ];
}

export function previewPieces(board: Board, survivor: Survivor, plan: Plan): Piece[] {
  const [{ town }, { action, route }, prospect] = [
    board,
    plan,
    prospectAfter(board, survivor, plan),
  ];
  const path = 'path' in action ? action.path : 'tile' in action ? [action.tile] : [];
  return [
    ...hunterPieces(town, prospect),
    ...pathPieces(town, survivor.tile, path),
    ...(action.type === 'attack' ? shotPieces(board, survivor, action) : []),
    ...(route && prospect
      ? [tagPiece(town, route.tile, planWords.routeTag(route.cost, prospect.detected), PALETTE.act)]
      : []),
  ];
}
