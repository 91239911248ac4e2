import type { Piece } from '#client/map/layer.ts';
import type { Board } from '#shared/games/virus/board.ts';
import { candidateRooms, sitesFor } from '#shared/games/virus/clues/clues.ts';
import { type Cell, edgeOf } from '#shared/games/virus/map/grid.ts';
import { groupIn, heroesIn } from '#shared/games/virus/map/occupants.ts';
import { WAY_OUT } from '#shared/games/virus/map/way-out.ts';
import { creatureArt } from '../../art/figures.ts';
import { ROOM } from '../../art/floors.ts';
import {
  bracketsArt,
  CURSOR,
  cellArt,
  EDGE_TARGET,
  FOOTPRINTS,
  POINTER,
  washArt,
  wayOutArt,
} from '../../art/marks.ts';
import { PALETTE } from '../../art/palette.ts';
import { badgeArt } from '../../art/tokens.ts';
import { selectionOf } from '../../controls/selection.ts';
import { centreOf } from '../../controls/taps.ts';
import type { Target } from '../../controls/target.ts';
import { safeWalk } from '../../heroes/moving.ts';
import type { Model } from '../../model.ts';
import { worldOf } from '../geometry.ts';
import { tag } from './labels.ts';
import { edgeRotation } from './rooms.ts';

const MATCH = badgeArt({ text: '?' }, PALETTE.labRim);
/** A pulse dies away, so that a still board draws no frames. */
const PULSE = { enterFrom: { alpha: 3 }, swells: { times: 3, by: 0.07 }, duration: 1800 };

/** The rooms that match the clues or, when none does, the cells where one could be built. */
export function cluePieces(board: Board, clues: readonly number[]): Piece[] {
  const matches = candidateRooms(board, clues);
  const marked = matches.length > 0 ? matches : sitesFor(board, clues);
  return [
    ...matches.map((cell) => ({ key: cell, art: washArt(PALETTE.labRim), ...worldOf(cell) })),
    ...marked.map((cell) => ({ key: `match ${cell}`, art: MATCH, ...worldOf(cell, -38, -38) })),
  ];
}

function isBare(board: Board, cell: Cell): boolean {
  const standing = groupIn(board, cell).length + heroesIn(board, cell).length;
  const room = board.rooms[cell];
  return (
    room?.kind === 'coloured' &&
    !room.symbol &&
    standing === 0 &&
    ![board.antidote.cell, board.child?.cell].includes(cell)
  );
}

function targetPieces(board: Board, target: Target): Piece[] {
  const { cell, side, selected = false, ghost } = target;
  const key = `${cell} ${side} ${selected}`;
  if (target.unmarked) return [];
  if (side)
    return [
      { key, art: EDGE_TARGET, ...centreOf(target), rotation: edgeRotation(edgeOf(cell, side)) },
    ];
  const colour = target.costly ? PALETTE.cost : PALETTE.act;
  const art =
    cell === WAY_OUT
      ? wayOutArt(colour)
      : board.rooms[cell]
        ? bracketsArt(colour)
        : cellArt(colour, selected);
  const pieces: Piece[] = [{ key, art, ...worldOf(cell), ...(selected && PULSE) }];
  if (ghost)
    pieces.push({ key: `ghost ${cell}`, art: creatureArt(ghost), ...worldOf(cell), alpha: 0.6 });
  if (target.tag) {
    const label = tag('target', cell, target.tag, colour, board.rooms[cell] ? 44 : 38);
    // A long one shrinks toward its cell's width, or the screen's edge would cut it.
    pieces.push({ ...label, scale: Math.min(1, Math.max(0.8, ROOM / label.art.width)) });
  }
  return pieces;
}

/** What can be tapped, the path of a planned walk, and where the keyboard and the coach point. */
export function guidePieces(
  model: Model,
  targets: readonly Target[],
  coached: Cell | undefined,
): Piece[] {
  const [board, hero, intent, cursor] = [
    model.board.value,
    model.hero.value,
    selectionOf(model).intent.value,
    selectionOf(model).cursor.value,
  ];
  const walk = hero && intent.kind === 'walk' ? safeWalk(model, hero, intent.to) : [];
  const steps = targets
    .filter(({ cell, steps }) => steps && isBare(board, cell))
    .map(({ cell }) => cell);
  const pieces: Piece[] = [
    ...walk.map((cell) => ({ key: `walk ${cell}`, art: washArt(PALETTE.act), ...worldOf(cell) })),
    ...(walk.length > 0 ? walk : steps).map((cell) => ({
      key: `steps ${cell}`,
      art: FOOTPRINTS,
      ...worldOf(cell),
    })),
    ...targets.flatMap((target) => targetPieces(board, target)),
  ];
  if (cursor) pieces.push({ key: 'cursor', art: CURSOR, ...worldOf(cursor), duration: 80 });
  if (coached) {
    // Well inside the room, whose far edge may be off a small screen.
    const place = worldOf(coached, 26, -14);
    pieces.push({
      key: `coach ${coached}`,
      art: POINTER,
      ...place,
      rotation: 0.6,
      ...PULSE,
      swells: { times: 3, by: 0.4 },
    });
  }
  return pieces;
}
