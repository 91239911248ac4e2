import type { Art, Brush } from '#client/map/art.ts';
import { square } from '#client/map/art.ts';
import { box, disc, draw, line, polygon } from '#client/map/brushes.ts';
import { range } from '#shared/lists.ts';
import { PALETTE } from './palette.ts';

// Everything here is dull grey or dark, so that a room's colour, openings and pieces stay plain.

const { outline } = PALETTE;
const STEEL = { fill: '#66747f', stroke: outline, width: 2 };
const DARK_STEEL = { fill: '#39444d', stroke: outline, width: 2 };
const GLASS = '#9fd8d0';

/** Painted against a north wall, which is its top edge, and turned for the others. */
function alongWall(name: string, paint: (brush: Brush) => void): Art {
  return {
    id: `furnishing ${name}`,
    width: 64,
    height: 30,
    paint(brush) {
      brush.lineCap = 'round';
      paint(brush);
    },
  };
}

function slab(brush: Brush, width: number, depth: number, x: number, ink = STEEL): void {
  draw(brush, box(width + 2, depth + 3, 2, x + 1, depth / 2 - 11.5), { fill: '#00000059' });
  draw(brush, box(width, depth, 1.5, x, depth / 2 - 14), ink);
}

function paintTank(brush: Brush, radius: number, x: number, y: number): void {
  draw(brush, disc(radius + 1, x + 1, y + 2), { fill: '#00000059' });
  draw(brush, disc(radius, x, y), STEEL);
  draw(brush, disc(radius - 2.5, x, y), { fill: '#27524f' });
  draw(brush, disc(radius / 3, x + 0.5, y + 0.5, 1.5), { fill: '#0f2422' });
  draw(brush, disc(1.3, x - radius / 3, y - radius / 3), { fill: GLASS });
}

export const WALL_FURNISHINGS: readonly Art[] = [
  alongWall('bench', (brush) => {
    slab(brush, 56, 15, 0);
    draw(brush, box(12, 8, 2, -18, -7), { fill: '#232c33' });
    draw(brush, polygon(-5, -11, 4, -12, 5, -3, -4, -2), { fill: '#b4bec5' });
    for (const x of [12, 17, 22])
      draw(brush, disc(1.9, x, -8 + (x % 2) * 3), { fill: GLASS, stroke: outline, width: 1 });
    draw(brush, disc(4, 8, 7), DARK_STEEL);
  }),
  alongWall('tanks', (brush) => {
    draw(brush, line(-26, -12, 26, -12), { stroke: '#232c33', width: 4 });
    for (const x of [-18, 0, 18]) paintTank(brush, 8, x, -5);
  }),
  alongWall('console', (brush) => {
    slab(brush, 44, 14, -4, DARK_STEEL);
    for (const x of [-15, 0]) draw(brush, box(12, 7, 1, x, -8), { fill: '#3f7f84' });
    for (const y of [-10, -6]) draw(brush, disc(1, 12, y), { fill: GLASS });
    draw(brush, new Path2D('M18 -6Q30 -4 27 4T31 11'), { stroke: outline, width: 1.8 });
  }),
  alongWall('lockers', (brush) => {
    for (const x of [-19, -6, 7]) {
      slab(brush, 12, 12, x);
      draw(brush, line(x - 3, -5, x + 3, -5), { stroke: '#232c33', width: 1.2 });
    }
    slab(brush, 11, 11, 22, DARK_STEEL);
  }),
  alongWall('gurney', (brush) => {
    slab(brush, 42, 16, 3, DARK_STEEL);
    draw(brush, box(37, 11, 4, 3, -6), { fill: '#97a3ab' });
    draw(brush, disc(3.6, -10, -6), { fill: '#bcc5cb' });
    draw(brush, disc(4, 8, -5, 0.7), { fill: '#3b1518' });
  }),
  alongWall('cables', (brush) => {
    for (const [sag, stroke] of [
      [2, '#11171c'],
      [-4, '#4a565f'],
      [8, '#11171c'],
    ] as const)
      draw(brush, new Path2D(`M-29 -13Q-14 ${sag} 0 -9Q14 ${sag + 3} 29 -13`), {
        stroke,
        width: 2,
      });
    slab(brush, 11, 9, 0, DARK_STEEL);
  }),
];

export const CORNER_FURNISHINGS: readonly Art[] = [
  square('furnishing tank', 26, (brush) => paintTank(brush, 9, 0, 0)),
  square('furnishing drums', 26, (brush) => {
    for (const [x, y] of [
      [-4, 3],
      [4, -3],
    ] as const) {
      draw(brush, disc(5.5, x, y), DARK_STEEL);
      draw(brush, disc(3, x, y), { stroke: '#66747f', width: 1 });
    }
  }),
  square('furnishing crate', 26, (brush) => {
    draw(brush, box(14, 14, 1), DARK_STEEL);
    for (const side of [-5, 5])
      draw(brush, line(-5, side, 5, -side), { stroke: '#66747f', width: 1.2 });
  }),
];

const STAIN = '#0c0508';

export const STAINS: readonly Art[] = [
  square('stain pool', 50, (brush) => {
    for (const drop of range(12)) {
      const far = drop < 5 ? drop * 2.2 : 8 + drop;
      draw(
        brush,
        disc(
          drop < 5 ? 9 - drop : 1 + (drop % 2),
          Math.cos(drop * 2.4) * far,
          Math.sin(drop * 2.4) * far,
        ),
        { fill: STAIN },
      );
    }
  }),
  square('stain dragged', 50, (brush) => {
    brush.lineCap = 'round';
    draw(brush, disc(6, -15, 1), { fill: STAIN });
    for (const y of [-4, 0, 4])
      draw(brush, new Path2D(`M-14 ${y}Q2 ${y + 6} ${18 + y} ${y - 3}`), {
        stroke: STAIN,
        width: 2.4,
      });
  }),
  square('stain clawed', 50, (brush) => {
    for (const x of [-7, 0, 7])
      draw(brush, polygon(x - 3, -14, x + 1.5, 0, x + 1, 15, x - 1.5, 0), { fill: STAIN });
  }),
  square('stain drain', 50, (brush) => {
    draw(brush, disc(8), { stroke: STAIN, width: 2 });
    for (const x of [-4, 0, 4]) draw(brush, line(x, -5, x, 5), { stroke: STAIN, width: 2 });
  }),
];

/** A warning lamp on a wall, with the light that it throws. */
export const BEACON: Art = square('beacon', 110, (brush) => {
  const light = brush.createRadialGradient(0, 0, 2, 0, 0, 55);
  light.addColorStop(0, '#ff3b30cc');
  light.addColorStop(0.35, '#ff3b3040');
  light.addColorStop(1, '#ff3b3000');
  draw(brush, disc(55), { fill: light });
  draw(brush, disc(4), { fill: '#ffd0c8', stroke: '#c21f14', width: 3 });
});
