import { stepArt } from '#client/map/grid-marks.ts';
import type { Piece } from '#client/map/layer.ts';
import { CELLAR_ENTRY } from '#shared/games/zombie-plague/content/map.ts';
import { LEFT_OF, type Pose } from '#shared/games/zombie-plague/map/grid.ts';
import { bearing, centreOf, distance, midway, SQUARE } from '../../art/geometry.ts';
import { iconBadgeArt } from '../../art/tokens.ts';
import { stairwayPieces } from './fixtures.ts';

interface Stroke {
  colour: string;
  dashed?: boolean;
  scale?: number;
}

/** An arrow for a step, and for a turn a badge in the corner of its square. */
export function stridePieces(
  key: string,
  path: readonly Pose[],
  step: number,
  stroke: Stroke,
): Piece[] {
  const [from, to] = [path[step], path[step + 1]];
  if (!from || !to) return [];
  const { colour, dashed = false, scale = 1 } = stroke;
  if (from.square === to.square) {
    const art = iconBadgeArt(LEFT_OF[from.facing] === to.facing ? 'left' : 'right', colour);
    const isSecond = path[step - 1]?.square === from.square;
    return [{ key, art, ...centreOf(from.square, -19, isSecond ? 2 : -19), scale: 0.9 }];
  }
  const [start, end] = [centreOf(from.square), centreOf(to.square)];
  if (distance(start, end) > SQUARE)
    return stairwayPieces(key, from.square === CELLAR_ENTRY ? to.square : from.square, colour);
  return [
    {
      key,
      art: stepArt(colour, dashed),
      ...midway(start, end),
      rotation: bearing(start, end),
      scale,
    },
  ];
}
