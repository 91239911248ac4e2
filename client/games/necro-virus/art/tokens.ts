import type { Art } from '#client/map/art.ts';
import { square } from '#client/map/art.ts';
import { box, disc, draw, icon, line, polygon, ring, write } from '#client/map/brushes.ts';
import type { VehicleCard } from '#shared/games/necro-virus/board.ts';
import { TILE } from './geometry.ts';
import { ICONS } from './icons.ts';
import { PALETTE } from './palette.ts';

const { outline } = PALETTE;

export const ZOMBIE_ART = square('zombie', 52, (brush) => {
  draw(brush, ring(16, [22, 18.5]), { fill: '#6f9e3a', stroke: outline, width: 5 });
  draw(brush, icon(ICONS.zombie, 30), { fill: outline });
});

export function markArt(name: 'eye' | 'bitten', fill: string): Art {
  return square(`mark ${name} ${fill}`, 24, (brush) => {
    draw(brush, disc(9), { fill, stroke: outline, width: 3 });
    draw(brush, icon(ICONS[name], 14), { fill: outline });
  });
}

export function costArt(cost: number): Art {
  return square(`cost ${cost}`, TILE, (brush) => {
    draw(brush, box(50, 50, 6), { stroke: `${PALETTE.act}b3`, width: 1.5 });
    draw(brush, disc(8, 18, -18), { fill: outline });
    write(brush, String(cost), 13, PALETTE.act, 18, -17.5);
  });
}

export const HALO_ART = square('halo', 66, (brush) => {
  draw(brush, disc(27), { stroke: outline, width: 7 });
  draw(brush, disc(27), { stroke: PALETTE.act, width: 4 });
});

export function dieArt(roll: number, fill: string): Art {
  return square(`d20 ${roll} ${fill}`, 56, (brush) => {
    draw(brush, ring(6, [25]), { fill, stroke: outline, width: 4 });
    const facets = polygon(0, -18, 17, 11, -17, 11);
    facets.addPath(
      line(
        0,
        -25,
        0,
        -18,
        21.6,
        -12.5,
        17,
        11,
        21.6,
        12.5,
        17,
        11,
        0,
        25,
        -17,
        11,
        -21.6,
        12.5,
        -17,
        11,
        -21.6,
        -12.5,
        0,
        -18,
      ),
    );
    draw(brush, facets, { stroke: '#0005', width: 1.2 });
    write(brush, String(roll), 19, outline, 0, 2);
  });
}

/** It runs from its top to its foot. */
export function beamArt(length: number, colour: string): Art {
  const height = Math.round(length);
  return {
    id: `beam ${height} ${colour}`,
    width: 10,
    height,
    paint(brush) {
      const beam = line(0, 18 - height / 2, 0, height / 2 - 18);
      draw(brush, beam, { stroke: outline, width: 7 });
      draw(brush, beam, { stroke: colour, width: 3, dash: [8, 5] });
    },
  };
}

const BODIES: Record<string, [paint: string, width: number, length: number]> = {
  carrier: ['#6f7d4a', 34, 52],
  tank: ['#55643c', 38, 50],
  car: ['#d9534a', 28, 44],
  van: ['#e6e9ea', 33, 52],
  pickup: ['#4f86c6', 31, 50],
  bulldozer: ['#f0b929', 32, 40],
};

export function vehicleArt({ name, guns }: VehicleCard, rim: string): Art {
  const [fill, width, length] = BODIES[name] ?? [PALETTE.muted, 30, 46];
  return square(`vehicle ${name} ${rim}`, TILE + 8, (brush) => {
    const hasTracks = name === 'tank' || name === 'bulldozer';
    draw(brush, box(TILE - 4, TILE - 4, 8), { fill: `${rim}40`, stroke: rim, width: 3 });
    for (const x of [-width / 2, width / 2])
      for (const y of hasTracks ? [0] : [-length * 0.3, length * 0.3])
        draw(brush, box(9, hasTracks ? length : 11, 2, x, y), { fill: outline });
    draw(brush, box(width, length, hasTracks ? 3 : 7), { fill, stroke: outline, width: 3 });
    if (name !== 'tank') draw(brush, box(width - 8, 8, 2, 0, -length * 0.24), { fill: '#17242e' });
    if (name === 'bulldozer')
      draw(brush, box(46, 6, 1, 0, -24), { fill: '#b9c2c8', stroke: outline, width: 3 });
    if (name === 'pickup') draw(brush, box(width - 8, 20, 1, 0, 12), { fill: '#0005' });
    for (const at of guns.keys())
      draw(brush, box(4, 28, 1, at * 9, -15), { fill: '#22282c', stroke: outline });
    if (guns.length > 0) draw(brush, disc(8), { fill, stroke: outline, width: 3 });
  });
}
