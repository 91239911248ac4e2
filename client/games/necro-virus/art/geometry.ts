import type { Point } from '#client/map/camera.ts';
import type { Town } from '#shared/games/necro-virus/board.ts';
import { columnOf, rowOf } from '#shared/games/necro-virus/map/town.ts';

export const TILE = 56;

export function centreOf(town: Town, tile: number, right = 0, down = 0): Point {
  return {
    x: (columnOf(town, tile) + 0.5) * TILE + right,
    y: (rowOf(town, tile) + 0.5) * TILE + down,
  };
}

export function tileUnder({ size }: Town, { x, y }: Point): number | undefined {
  const [column = 0, row = 0] = [x, y].map((at) => Math.floor(at / TILE));
  return Math.min(column, row) >= 0 && Math.max(column, row) < size
    ? row * size + column
    : undefined;
}

/** The middle of the way between two tiles, and the turn of a picture that points up. */
export function spanOf(
  town: Town,
  from: number,
  to: number,
): Point & { rotation: number; length: number } {
  const [one, other] = [centreOf(town, from), centreOf(town, to)];
  const [across, down] = [other.x - one.x, other.y - one.y];
  return {
    x: one.x + across / 2,
    y: one.y + down / 2,
    rotation: Math.atan2(across, -down),
    length: Math.hypot(across, down),
  };
}
