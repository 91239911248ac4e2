import { type Art, square } from '#client/map/art.ts';
import { box, draw, line, write } from '#client/map/brushes.ts';
import type { Piece as MapPiece } from '#client/map/layer.ts';
import type { Piece, Throw } from '#shared/games/virus/board.ts';
import { landingOf, SQUARES } from '#shared/games/virus/combat/throws.ts';
import type { PieceKind } from '#shared/games/virus/vocabulary.ts';
import { count, distinct, range } from '#shared/lists.ts';
import { thrownArt } from '../art/figures.ts';
import { ICONS } from '../art/icons.ts';
import { PALETTE } from '../art/palette.ts';
import { badgeArt } from '../art/tokens.ts';
import { throwWords } from './throw-words.ts';

const PITCH = 40;
const GRID = 4 * PITCH;
export const THROW_BOARD = { width: GRID + 44, height: GRID + 4 };

function centreOf(at: number): { x: number; y: number } {
  return { x: 2 + ((at % 4) + 0.5) * PITCH, y: 2 + (Math.floor(at / 4) + 0.5) * PITCH };
}

function squareArt(holds: 'nothing' | 'one' | 'several'): Art {
  const inks = {
    nothing: { fill: '#1d1a20', stroke: '#8c333d' },
    one: { fill: '#2c3a10', stroke: '#ffffff' },
    several: { fill: PALETTE.enemyDark, stroke: PALETTE.enemy },
  };
  return square(`square ${holds}`, PITCH, (brush) =>
    draw(brush, box(35, 35, 4), { ...inks[holds], width: 3 }),
  );
}

const CROSS = square('cancelled', PITCH, (brush) => {
  brush.lineCap = 'round';
  for (const stroke of [line(-9, -9, 9, 9), line(9, -9, -9, 9)]) {
    draw(brush, stroke, { stroke: PALETTE.outline, width: 7 });
    draw(brush, stroke, { stroke: PALETTE.enemy, width: 4 });
  }
});

const DIMMING = square('dimming', 36, (brush) =>
  draw(brush, box(30, 32, 7), { fill: '#111a2199' }),
);

/** An Advantage mends a cube or a bullet, and Resolution a token. */
function mendedArt(kind: PieceKind): Art {
  const outline = kind === 'cube' || kind === 'bullet' ? ICONS.advantage : ICONS.resolution;
  return badgeArt({ outline }, PALETTE.resources);
}

const MISS = square('miss', PITCH, (brush) => write(brush, throwWords.miss, 12, PALETTE.muted));

/** Pieces on one square lean against each other, and misses lie in a column beside the board. */
function restingPlace(
  piece: Piece,
  pieces: readonly Piece[],
): { x: number; y: number; scale: number } {
  const company = pieces.filter((other) => other.square === piece.square);
  const place = company.indexOf(piece);
  if (piece.square === undefined) {
    return { x: GRID + 24, y: 38 + place * Math.min(28, 115 / company.length), scale: 0.75 };
  }
  const { x, y } = centreOf(piece.square);
  const offset = company.length > 1 ? (place / (company.length - 1) - 0.5) * 12 : 0;
  return { x: x + offset, y: y + offset, scale: company.length > 1 ? 0.7 : 0.95 };
}

/** By this time every piece has come to rest, and those that do not count go dim. */
const SETTLED_MS = 450;
const VERDICT = { enterFrom: { alpha: 0 }, delay: SETTLED_MS, duration: 120 };

/** The pieces tumble in from below, bounce, and settle where the server put them. */
export function throwPieces(round: number, { pieces, rerolls }: Throw, avatar: number): MapPiece[] {
  const id = `${round} ${rerolls}`;
  const squares = range(SQUARES).flatMap((at) => {
    const held = count(pieces, (piece) => piece.square === at);
    const empty = { key: `square ${at}`, art: squareArt('nothing'), ...centreOf(at) };
    const art = squareArt(held === 1 ? 'one' : 'several');
    return held === 0
      ? empty
      : [empty, { key: `held ${id} ${at}`, art, ...centreOf(at), ...VERDICT }];
  });
  const thrown = pieces.map((piece, index) => ({
    key: `${id} ${index}`,
    art: thrownArt(piece.kind, avatar),
    ...restingPlace(piece, pieces),
    rotation: Math.sin(index * 5 + round) * 0.3,
    enterFrom: { x: GRID / 2, y: GRID + 40, scale: 1.3, rotation: index % 2 ? 9 : -9 },
    swells: { times: 3, by: 0.9 },
    duration: SETTLED_MS - 90,
    delay: (index / pieces.length) * 90,
  }));
  const dimmed = thrown
    .filter((_, index) => pieces[index] && landingOf(pieces[index], pieces) !== 'positive')
    .map(({ key, x, y, scale, rotation }) => ({
      key: `dim ${key}`,
      art: DIMMING,
      x,
      y,
      scale,
      rotation,
      ...VERDICT,
    }));
  const collisions = pieces.filter((piece) => landingOf(piece, pieces) === 'collided');
  const crosses = distinct(collisions.map((piece) => piece.square ?? 0))
    .filter((at) => !pieces.some((piece) => piece.square === at && piece.mended))
    .map((at) => ({
      key: `cross ${id} ${at}`,
      art: CROSS,
      ...centreOf(at),
      ...VERDICT,
      enterFrom: { alpha: 0, scale: 2 },
    }));
  const mends = thrown.flatMap(({ key, x, y }, index) => {
    const piece = pieces[index];
    if (!piece?.mended) return [];
    return { key: `mend ${key}`, art: mendedArt(piece.kind), x: x + 11, y: y - 9, scale: 0.55 };
  });
  const missed = pieces.some((piece) => piece.square === undefined);
  const heading = missed ? [{ key: 'miss', art: MISS, x: GRID + 24, y: 12 }] : [];
  return [...squares, ...heading, ...thrown, ...dimmed, ...crosses, ...mends];
}
