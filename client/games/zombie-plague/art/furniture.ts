import type { Brush } from '#client/map/art.ts';
import { box, disc, draw, icon, line, polygon, ring } from '#client/map/brushes.ts';
import type { Cache, Obstacle } from '#shared/games/zombie-plague/content/map.ts';
import { range } from '#shared/lists.ts';
import { paintCar } from './car.ts';
import { CACHE_ICONS } from './icons.ts';
import { at, glow, scatter, solid } from './painting.ts';
import { PALETTE } from './palette.ts';

const SEAM = { stroke: '#00000059', width: 2 };

function foliage(
  brush: Brush,
  radius: number,
  seed: number,
  shades: [string, string, string],
): void {
  const crown = (size: number, x = 0, y = 0): Path2D => {
    const shape = disc(size * 0.7, x, y);
    for (const leaf of range(8)) {
      const angle = (leaf * Math.PI) / 4 + seed;
      const lobe = size * (0.3 + scatter(seed + leaf) * 0.1);
      shape.addPath(
        disc(lobe, x + Math.cos(angle) * size * 0.66, y + Math.sin(angle) * size * 0.66),
      );
    }
    return shape;
  };
  solid(brush, crown(radius), shades[0]);
  draw(brush, crown(radius * 0.7, -2, -3), { fill: shades[1] });
  draw(brush, crown(radius * 0.35, -5, -6), { fill: shades[2] });
}

/** Each is seen from above, about the middle of its squares. */
export const FURNITURE: Record<Obstacle, (brush: Brush, seed: number) => void> = {
  sofa(brush) {
    solid(brush, box(44, 102, 9), '#2f6660');
    for (const y of [-20, 20]) draw(brush, box(29, 38, 5, 5, y), { fill: '#4a948a', ...SEAM });
  },
  armchair(brush) {
    solid(brush, box(40, 40, 9, -2, -2), '#7c3030');
    draw(brush, box(27, 23, 5, -7, -2), { fill: '#ad4b45', ...SEAM });
  },
  table(brush) {
    for (const chair of range(4))
      at(
        brush,
        { x: 0, y: 0 },
        () => solid(brush, box(16, 10, 3, 0, -19), '#553520'),
        (chair * Math.PI) / 2,
      );
    solid(brush, disc(18), '#a5703f');
    for (const x of [-8, 8]) draw(brush, disc(5, x, -x / 3), { fill: '#f1ece0', ...SEAM });
  },
  stove(brush) {
    solid(brush, box(42, 42, 4, 2, -2), '#c4cad0');
    for (const x of [-8, 12])
      for (const y of [-11, 8])
        draw(brush, disc(6.5, x, y), { fill: '#23272d', stroke: '#6a727b' });
  },
  bed(brush) {
    solid(brush, box(44, 100, 4, -2, 1), PALETTE.wood);
    draw(brush, box(38, 90, 4, -2, 3), { fill: '#e9e4da' });
    draw(brush, box(28, 16, 6, -2, -30), { fill: '#ffffff', ...SEAM });
    draw(brush, box(40, 62, 4, -2, 18), { fill: '#b8485e', ...SEAM });
    draw(brush, box(40, 10, 2, -2, -9), { fill: '#e08a99' });
  },
  bath(brush) {
    solid(brush, box(42, 46, 10, -2, 2), '#eef2f4');
    draw(brush, box(30, 34, 12, -2, 3), { fill: '#86cde3', ...SEAM });
    draw(brush, box(5, 11, 2, -2, -14), { fill: '#69747d' });
  },
  boiler(brush) {
    solid(brush, box(10, 26, 2, 0, -12), '#8a5a36');
    solid(brush, disc(18, -2, 3), '#7f8891');
    draw(brush, disc(9, -2, 3), { fill: PALETTE.fire, stroke: '#30353b', width: 6 });
  },
  car: paintCar,
  lampPost(brush) {
    glow(brush, PALETTE.lamp, 130, 0.4);
    solid(brush, ring(6, [17]), '#39424c');
    draw(brush, ring(6, [10]), { fill: '#fff3c9' });
  },
  tree: (brush, seed) => foliage(brush, 30, seed, ['#17452f', '#256340', '#3a8253']),
  shrub(brush, seed) {
    foliage(brush, 21, seed, ['#2c6436', '#418345', '#5da355']);
    for (const bloom of range(5))
      draw(brush, disc(2, Math.cos(bloom * 1.3 + seed) * 12, Math.sin(bloom * 1.3 + seed) * 12), {
        fill: '#f2c4dc',
      });
  },
  rock(brush, seed) {
    solid(
      brush,
      ring(
        7,
        range(7).map((corner) => 18 + scatter(seed + corner) * 7),
      ),
      '#667079',
    );
    draw(brush, polygon(-12, -6, -2, -15, 11, -9, 6, 3, -7, 5), { fill: '#8c969f' });
  },
  bin(brush) {
    solid(brush, disc(18), '#5f6d78');
    draw(brush, disc(12), { fill: '#7d8c97', ...SEAM });
    draw(brush, line(-6, 0, 6, 0), { stroke: PALETTE.outline, width: 4 });
  },
};

const METAL: readonly Cache[] = ['fridge', 'medicineCabinet', 'locker'];

/** The trunk is part of the car, and has only its icon. */
export function paintCache(brush: Brush, cache: Cache): void {
  const isMetal = METAL.includes(cache);
  if (cache !== 'trunk') {
    solid(brush, box(42, 42, 4), isMetal ? '#aeb9c2' : '#54341e');
    draw(brush, box(35, 35, 2), { fill: isMetal ? '#dbe3e8' : '#744a2a' });
  }
  const fill = isMetal ? '#39454f' : '#f3dcb4';
  draw(brush, icon(CACHE_ICONS[cache], cache === 'trunk' ? 24 : 29), { fill });
}
