import type { Bounds, Point } from '#client/map/camera.ts';
import { type Cell, cellAt, positionOf } from '#shared/games/virus/map/grid.ts';
import { ROOM } from '../art/floors.ts';

/** The centre of a cell, an edge or a grid point on the canvas, where north is up. */
export function worldOf(place: string, right = 0, down = 0): Point {
  const { x, y } = positionOf(place);
  return { x: x * ROOM + right, y: -y * ROOM + down };
}

export function cellUnder({ x, y }: Point): Cell {
  return cellAt(Math.round(x / ROOM), Math.round(-y / ROOM));
}

/** The lab as built, with a margin to build into. Nothing lies behind Start but the way out. */
export function boundsOf(cells: readonly Cell[], margin: number): Bounds {
  const centres = cells.map((cell) => worldOf(cell));
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - margin * 0.7,
    right: Math.max(...xs) + margin * 0.7,
    top: Math.min(...ys) - margin,
    bottom: Math.max(...ys) + margin,
  };
}
