import type { Brush } from '#client/map/art.ts';
import { box, disc, draw, line, write } from '#client/map/brushes.ts';
import { PAVING, type Paving, PLOT } from '#shared/games/zombie-plague/content/map.ts';
import { positionOf, squaresIn } from '#shared/games/zombie-plague/map/grid.ts';
import { range } from '#shared/lists.ts';
import { areaOf, centreOf, SQUARE } from './geometry.ts';
import { at, cover, outlineOf, type Pattern, scatter } from './painting.ts';
import { PALETTE } from './palette.ts';

const spread = (seed: number): number => (scatter(seed) - 0.5) * (SQUARE - 10);

const lawn: Pattern = (brush, seed) => {
  draw(brush, box(SQUARE, SQUARE), { fill: `rgb(120 190 120 / ${scatter(seed) * 0.07})` });
  for (const tuft of range(4)) {
    at(brush, { x: spread(seed + tuft), y: spread(seed + tuft + 9) }, () =>
      draw(brush, line(-3, -4, 0, 1, 0, -5, 0, 1, 3, -4), { stroke: '#3f7d5a', width: 1.1 }),
    );
  }
};

const grit: Pattern = (brush, seed) => {
  for (const stone of range(12)) {
    const speck = disc(0.9, spread(seed + stone), spread(seed + stone + 20));
    draw(brush, speck, { fill: '#ffffff1f' });
  }
};

const slabs =
  (across: number, fill: string): Pattern =>
  (brush, seed) => {
    const size = SQUARE / across;
    for (const slab of range(across * across)) {
      const [x, y] = [slab % across, Math.floor(slab / across)].map(
        (place) => (place + 0.5) * size - SQUARE / 2,
      );
      brush.globalAlpha = 0.7 + 0.3 * scatter(seed + slab);
      draw(brush, box(size - 2.5, size - 2.5, 2, x, y), { fill });
    }
  };

const street: Pattern = (brush, seed) => {
  grit(brush, seed);
  draw(brush, box(28, 4, 1, 0, -21), { fill: '#c9b25a' });
};

const PAVED: Record<Paving, [string, Pattern]> = {
  street: ['#262c36', street],
  curb: ['#303843', slabs(1, '#56616e')],
  path: ['#3a3f45', slabs(2, '#777b7c')],
  driveway: ['#3d4652', grit],
  patio: ['#40322e', slabs(2, '#8a6653')],
};

export function paintGrid(brush: Brush, span: string): void {
  cover(brush, span, '#0000', () =>
    draw(brush, box(SQUARE, SQUARE), { stroke: '#00000038', width: 1.5 }),
  );
}

/** The names of the columns and rows, by which the log speaks of squares. */
function paintRulers(brush: Brush): void {
  for (const square of squaresIn(PLOT)) {
    const [{ x, y }, centre] = [positionOf(square), centreOf(square)];
    if (y === 0) write(brush, square.charAt(0), 13, PALETTE.muted, centre.x, -11);
    if (x === 0) write(brush, square.slice(1), 13, PALETTE.muted, -12, centre.y);
  }
}

export function paintGround(brush: Brush): void {
  draw(brush, outlineOf(PLOT), { stroke: '#33444f', width: 4 });
  cover(brush, PLOT, '#224d3c', lawn);
  for (const paving of Object.keys(PAVING) as Paving[]) {
    cover(brush, PAVING[paving], ...PAVED[paving]);
  }
  const { x, y, width } = areaOf(PLOT);
  const night = brush.createRadialGradient(x, y, width * 0.25, x, y, width * 0.68);
  night.addColorStop(0, '#050b2000');
  night.addColorStop(1, '#050b2099');
  draw(brush, outlineOf(PLOT), { fill: night });
  paintRulers(brush);
}
