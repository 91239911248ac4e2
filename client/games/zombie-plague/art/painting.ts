import type { Brush } from '#client/map/art.ts';
import { box, disc, draw, isolated } from '#client/map/brushes.ts';
import type { Point } from '#client/map/camera.ts';
import { squaresIn } from '#shared/games/zombie-plague/map/grid.ts';
import { areaOf, centreOf } from './geometry.ts';
import { PALETTE } from './palette.ts';

/** From 0 to 1, and the same on every screen. */
export function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

export function at(brush: Brush, { x, y }: Point, paint: () => void, rotation = 0): void {
  isolated(brush, () => {
    brush.translate(x, y);
    brush.rotate(rotation);
    paint();
  });
}

export function outlineOf(span: string): Path2D {
  const { x, y, width, height } = areaOf(span);
  return box(width, height, 0, x, y);
}

/** Paints one square about its centre. The seed differs from square to square. */
export type Pattern = (brush: Brush, seed: number) => void;

export function cover(brush: Brush, span: string, fill: string, pattern?: Pattern): void {
  isolated(brush, () => {
    brush.clip(outlineOf(span));
    draw(brush, outlineOf(span), { fill });
    for (const square of squaresIn(span)) {
      const centre = centreOf(square);
      at(brush, centre, () => pattern?.(brush, centre.x * 3 + centre.y * 61));
    }
  });
}

/** A pool of light, of a colour given as six hex digits. */
export function glow(brush: Brush, colour: string, radius: number, strength = 0.4): void {
  const fill = brush.createRadialGradient(0, 0, 0, 0, 0, radius);
  fill.addColorStop(0, colour);
  fill.addColorStop(1, `${colour}00`);
  isolated(brush, () => {
    brush.globalAlpha = strength;
    draw(brush, disc(radius), { fill });
  });
}

/** Something that stands on the ground: outlined, and with a shadow. */
export function solid(brush: Brush, shape: Path2D, fill: string): void {
  at(brush, { x: 2, y: 4 }, () => draw(brush, shape, { fill: '#00000059' }));
  draw(brush, shape, { fill, stroke: PALETTE.outline, width: 3 });
}
