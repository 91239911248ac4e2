import type { Brush } from '#client/map/art.ts';
import { type Art, square } from '#client/map/art.ts';
import { box, draw, line, write } from '#client/map/brushes.ts';
import type { Spark } from '#client/map/flashes.ts';
import { paintPieces } from '#client/map/paint-pieces.ts';
import type { Piece } from '#shared/games/virus/board.ts';
import { landingOf, SQUARES } from '#shared/games/virus/combat/throws.ts';
import type { PieceKind } from '#shared/games/virus/vocabulary.ts';
import { count, distinct, range, required } from '#shared/lists.ts';
import { ICONS } from '../art/icons.ts';
import { PALETTE } from '../art/palette.ts';
import { badgeArt } from '../art/tokens.ts';
import { throwWords } from '../combat/throw-words.ts';
import { paintShadow, paintSolid } from './solids.ts';
import type { Pose, Rest } from './tumble.ts';

const PITCH = 40;
const GRID = 4 * PITCH;
export const THROW_BOARD = { width: GRID + 44, height: GRID + 4 };

function centreOf(at: number): { x: number; y: number } {
  return { x: 2 + ((at % 4) + 0.5) * PITCH, y: 2 + (Math.floor(at / 4) + 0.5) * PITCH };
}

function squareArt(fill: string, stroke: string): Art {
  return square(`square ${fill}`, PITCH, (brush) =>
    draw(brush, box(35, 35, 4), { fill, stroke, width: 3 }),
  );
}

const EMPTY = squareArt('#1d1a20', '#8c333d');
const HOLDS_ONE = squareArt('#2c3a10', '#ffffff');
const HOLDS_SEVERAL = squareArt(PALETTE.enemyDark, PALETTE.enemy);

const CROSS = square('cancelled', PITCH, (brush) => {
  brush.lineCap = 'round';
  for (const stroke of [line(-9, -9, 9, 9), line(9, -9, -9, 9)]) {
    draw(brush, stroke, { stroke: PALETTE.outline, width: 7 });
    draw(brush, stroke, { stroke: PALETTE.enemy, width: 4 });
  }
});

/** An Advantage mends a cube or a bullet, and Resolution a token. */
function mendedArt(kind: PieceKind): Art {
  const outline = kind === 'cube' || kind === 'bullet' ? ICONS.advantage : ICONS.resolution;
  return badgeArt({ outline }, PALETTE.resources);
}

const MISS = square('miss', PITCH, (brush) => write(brush, throwWords.miss, 12, PALETTE.muted));

/** Pieces on one square lean against each other, and misses lie in a column beside the board. */
export function restsOf(pieces: readonly Piece[]): Rest[] {
  return pieces.map((piece, index) => {
    const company = pieces.filter((other) => other.square === piece.square);
    const [place, angle] = [
      company.indexOf(piece),
      Math.sin(index * 5 + (piece.square ?? 1)) * 0.35,
    ];
    if (piece.square === undefined)
      return {
        x: GRID + 24,
        y: 38 + place * Math.min(28, 115 / company.length),
        radius: 8.5,
        angle,
      };
    const { x, y } = centreOf(piece.square);
    const offset = company.length > 1 ? (place / (company.length - 1) - 0.5) * 15 : 0;
    return { x: x + offset, y: y + offset, radius: company.length > 1 ? 8 : 11.5, angle };
  });
}

function squaresUnder(pieces: readonly Piece[]): Spark[] {
  const squares = range(SQUARES).map((at) => {
    const held = count(pieces, (piece) => piece.square === at);
    return { art: [EMPTY, HOLDS_ONE][held] ?? HOLDS_SEVERAL, ...centreOf(at) };
  });
  const missed = pieces.some((piece) => piece.square === undefined);
  return missed ? [...squares, { art: MISS, x: GRID + 24, y: 12 }] : squares;
}

/** A cross on each square whose pieces cancel, and a badge on each piece that was mended. */
function verdictsOn(pieces: readonly Piece[]): Spark[] {
  const collisions = pieces.filter((piece) => landingOf(piece, pieces) === 'collided');
  const crosses = distinct(collisions.map((piece) => piece.square ?? 0))
    .filter((at) => !pieces.some((piece) => piece.square === at && piece.mended))
    .map((at) => ({ art: CROSS, ...centreOf(at) }));
  const mends = restsOf(pieces).flatMap(({ x, y }, index) => {
    const piece = pieces[index];
    return piece?.mended ? { art: mendedArt(piece.kind), x: x + 11, y: y - 9, scale: 0.55 } : [];
  });
  return [...crosses, ...mends];
}

/** One moment of a throw. What counts is marked only once the pieces lie still. */
export function paintThrow(
  brush: Brush,
  { pieces, avatar }: { pieces: readonly Piece[]; avatar: number },
  poses: readonly Pose[],
  isAtRest: boolean,
): void {
  const rests = restsOf(pieces);
  const solids = pieces
    .map((piece, index) => ({
      kind: piece.kind,
      avatar,
      radius: required(rests[index], 'rest').radius,
      isDim: isAtRest && landingOf(piece, pieces) !== 'positive',
      pose: required(poses[index], 'pose'),
    }))
    .sort((one, other) => one.pose.y + one.pose.height - other.pose.y - other.pose.height);
  paintPieces(brush, squaresUnder(isAtRest ? pieces : []));
  for (const solid of solids) paintShadow(brush, solid, solid.pose);
  for (const solid of solids) paintSolid(brush, solid, solid.pose);
  if (isAtRest) paintPieces(brush, verdictsOn(pieces));
}
