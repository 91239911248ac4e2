import { type Art, square } from '#client/map/art.ts';
import { box, disc, draw, icon, line, ring } from '#client/map/brushes.ts';
import { range } from '#shared/lists.ts';
import { SQUARE } from './geometry.ts';
import { ICONS } from './icons.ts';
import { at, glow, solid } from './painting.ts';
import { PALETTE } from './palette.ts';

const { outline } = PALETTE;

/** A square under fire. */
export const FIRE_ART = square('line of fire', SQUARE, (brush) => {
  const shape = box(50, 50, 5);
  draw(brush, shape, { fill: `${PALETTE.enemy}59`, stroke: PALETTE.enemy, width: 2 });
  brush.clip(shape);
  for (const stripe of range(8))
    draw(brush, line(stripe * 14 - 76, 28, stripe * 14 - 20, -28), {
      stroke: '#ffffff47',
      width: 2,
    });
});

export function dotArt(colour: string): Art {
  return square(`dot ${colour}`, 12, (brush) =>
    draw(brush, disc(3), { fill: colour, stroke: outline, width: 3 }),
  );
}

export const BARRICADE_ART = square('barricade', 76, (brush) => {
  for (const [y, slant] of [
    [-6, -0.1],
    [7, 0.08],
    [0, 0.36],
  ] as const) {
    const plank = (): void => {
      solid(brush, box(62, 9, 1), PALETTE.plank);
      draw(brush, line(-16, 1, 14, -1), { stroke: '#a86f2f', width: 1 });
      for (const x of [-26, 26]) draw(brush, disc(1.6, x), { fill: outline });
    };
    at(brush, { x: 0, y }, plank, slant);
  }
});

export const UNTRIED_ART = square('untried', 90, (brush) => {
  glow(brush, PALETTE.gold, 44, 0.3);
  draw(brush, box(44, 44, 5), { stroke: outline, width: 6 });
  draw(brush, box(44, 44, 5), { stroke: PALETTE.gold, width: 3 });
});

export const EMPTIED_ART = square('emptied', SQUARE, (brush) =>
  draw(brush, box(44, 44, 5), { fill: `${outline}a6` }),
);

export const STAIRS_ART = square('stairs', SQUARE, (brush) => {
  draw(brush, box(44, 44, 4), { fill: '#1c1530', stroke: PALETTE.cellar, width: 5 });
  draw(brush, icon(ICONS.stairs, 32), { fill: PALETTE.cellar });
});

export const FLARE_ART = square('flare', 130, (brush) => {
  glow(brush, '#ff4a3a', 64, 0.75);
  draw(brush, ring(16, [20, 8]), { fill: PALETTE.fire, stroke: outline, width: 2 });
  draw(brush, ring(12, [11, 5]), { fill: '#fff6d0' });
});

export function burstArt(colour: string): Art {
  return square(`burst ${colour}`, 80, (brush) => {
    glow(brush, colour, 40, 0.7);
    draw(brush, ring(18, [34, 14, 26, 12]), { fill: colour });
  });
}
