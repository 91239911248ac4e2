import type { Art, Brush } from '#client/map/art.ts';
import type { Bounds, Point } from '#client/map/camera.ts';
import { CELLAR_ENTRY } from '#shared/games/zombie-plague/content/map.ts';
import {
  DIRECTIONS,
  type Direction,
  positionOf,
  type Square,
} from '#shared/games/zombie-plague/map/grid.ts';
import type { Opening } from '#shared/games/zombie-plague/map/house.ts';

/** At the camera's close-up this makes a square large enough for a finger. */
export const SQUARE = 56;

export function centreOf(square: Square, right = 0, down = 0): Point {
  const { x, y } = positionOf(square);
  return { x: (x + 0.5) * SQUARE + right, y: (y + 0.5) * SQUARE + down };
}

export function midway(from: Point, to: Point): Point {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Whatever points somewhere is painted pointing north, and turned by this. */
export function angleOf(direction: Direction): number {
  return (DIRECTIONS.indexOf(direction) * Math.PI) / 2;
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, from.y - to.y);
}

interface Area extends Point {
  width: number;
  height: number;
}

/** A rectangle of squares such as "D5:G8", by its centre. */
export function areaOf(span: string): Area {
  const [first = '', last = first] = span.split(':');
  const [from, to] = [centreOf(first), centreOf(last)];
  return { ...midway(from, to), width: to.x - from.x + SQUARE, height: to.y - from.y + SQUARE };
}

export function boundsOf({ x, y, width, height }: Area, margin = 0): Bounds {
  const [across, down] = [width / 2 + margin, height / 2 + margin];
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

/** Grown to a window's shape, and then moved and cut so as to show nothing beyond the limits. */
export function filling(bounds: Bounds, aspect: number, limits: Bounds): Bounds {
  const width = Math.max(bounds.right - bounds.left, (bounds.bottom - bounds.top) * aspect);
  const along = (middle: number, size: number, low: number, high: number): [number, number] => {
    const from = Math.max(low, Math.min(middle - size / 2, high - size));
    return [from, Math.min(high, from + size)];
  };
  const [left, right] = along((bounds.left + bounds.right) / 2, width, limits.left, limits.right);
  const [top, bottom] = along(
    (bounds.top + bounds.bottom) / 2,
    width / aspect,
    limits.top,
    limits.bottom,
  );
  return { left, top, right, bottom };
}

/** The cellar's door is drawn in the west wall of its entry. */
export function placeOfOpening({ id, squares }: Opening): Point & { rotation: number } {
  const [inside, beyond] =
    id === 'cellar'
      ? [centreOf(CELLAR_ENTRY), centreOf(CELLAR_ENTRY, -SQUARE)]
      : [centreOf(squares[0]), centreOf(squares[1])];
  return { ...midway(inside, beyond), rotation: bearing(inside, beyond) };
}

/** A part of the map as one picture, painted in the world's own coordinates. */
export function areaArt(
  id: string,
  area: Area,
  margin: number,
  paint: (brush: Brush) => void,
): Art {
  return {
    id,
    width: area.width + 2 * margin,
    height: area.height + 2 * margin,
    paint(brush) {
      brush.translate(-area.x, -area.y);
      paint(brush);
    },
  };
}
