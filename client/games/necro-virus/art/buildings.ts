import type { Art } from '#client/map/art.ts';
import { square } from '#client/map/art.ts';
import { box, draw, icon, line, polygon } from '#client/map/brushes.ts';
import type { BuildingKind } from '#shared/games/necro-virus/content/maps.ts';
import type { Resource } from '#shared/games/necro-virus/vocabulary.ts';
import { range } from '#shared/lists.ts';
import { TILE } from './geometry.ts';
import { ICONS, SIGNS } from './icons.ts';
import { PALETTE, RESOURCE_COLOURS, ROOFS } from './palette.ts';

const { outline } = PALETTE;
const PITCHED: readonly BuildingKind[] = [
  'home',
  'cottage',
  'townhome',
  'pub',
  'bakery',
  'library',
  'cathedral',
];
const RIBBED: readonly BuildingKind[] = ['workshop', 'garage', 'factory', 'warehouse'];

export function roofArt(kind: BuildingKind): Art {
  return square(`roof ${kind}`, TILE + 14, (brush) => {
    draw(brush, box(52, 52, 2, 4, 5), { fill: '#00000077' });
    draw(brush, box(52, 52, 2), { fill: ROOFS[kind], stroke: outline, width: 4 });
    if (PITCHED.includes(kind)) {
      draw(brush, polygon(-26, 26, 0, 0, 26, -26, 26, 26), { fill: '#00000038' });
      draw(brush, polygon(-26, -26, 26, -26, 0, 0), { fill: '#ffffff26' });
    } else if (RIBBED.includes(kind))
      for (const rib of range(6))
        draw(brush, line(rib * 9 - 22, -26, rib * 9 - 22, 26), { stroke: '#00000040', width: 3 });
    else {
      draw(brush, box(44, 44, 1), { fill: '#00000026', stroke: '#ffffff40' });
      draw(brush, box(8, 6, 1, 15, -17), { fill: '#c3cad0', stroke: outline });
    }
    draw(brush, icon(SIGNS[kind], 30), { fill: '#fff8ea', stroke: outline, width: 5 });
  });
}

/** With its roof off, and a lamp lit. */
export function roomArt(kind: BuildingKind): Art {
  return square(`room ${kind}`, TILE + 14, (brush) => {
    draw(brush, box(48, 48, 1), { stroke: outline, width: 12 });
    draw(brush, box(48, 48, 1), { fill: '#d8b47c', stroke: ROOFS[kind], width: 8 });
    for (const board of [-16, -8, 0, 8, 16])
      draw(brush, line(-24, board, 24, board), { stroke: '#a9844f', width: 1 });
    draw(brush, icon(SIGNS[kind], 16, -15, -15), { fill: '#5b4223' });
  });
}

/** It points up, from the doorstep into its building. */
export const DOOR_ART = square('door', 30, (brush) => {
  draw(brush, box(22, 8, 2), { fill: '#ffe9b0', stroke: outline, width: 3 });
});

export function chitArt(resource: Resource): Art {
  return square(`chit ${resource}`, 26, (brush) => {
    draw(brush, box(20, 20, 4), { fill: RESOURCE_COLOURS[resource], stroke: outline, width: 3 });
    draw(brush, icon(ICONS[resource], 17), { fill: outline });
  });
}

export const CARGO_ART = square('cargo', TILE, (brush) => {
  draw(brush, box(38, 38, 3), { fill: '#d9782d', stroke: outline, width: 4 });
  draw(brush, box(31, 31, 1), { stroke: '#8a4514', width: 2 });
  draw(brush, icon(ICONS.cargo, 27), { fill: '#fff8ea' });
});

export function emblemArt(name: 'relay' | 'flag' | 'exit', colour: string): Art {
  return square(`emblem ${name} ${colour}`, TILE, (brush) =>
    draw(brush, icon(ICONS[name], 36), { fill: colour, stroke: outline, width: 4 }),
  );
}
