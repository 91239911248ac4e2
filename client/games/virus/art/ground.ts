import { type Art, square } from '#client/map/art.ts';
import { box, disc, draw, icon, isolated, line, polygon } from '#client/map/brushes.ts';
import { ROOM } from './floors.ts';
import { ICONS } from './icons.ts';
import { PALETTE } from './palette.ts';

export const GRID_POINT: Art = square('grid point', 12, (brush) => {
  draw(brush, line(-5, 0, 5, 0), { stroke: '#27404f', width: 1.5 });
  draw(brush, line(0, -5, 0, 5), { stroke: '#27404f', width: 1.5 });
});

/** The light that falls north through an opening into an empty cell, from the edge's centre. */
export const LIGHT_SPILL: Art = square('light spill', 72, (brush) => {
  const fading = brush.createLinearGradient(0, 0, 0, -34);
  fading.addColorStop(0, '#cbd8e04d');
  fading.addColorStop(1, '#cbd8e000');
  draw(brush, polygon(-23, 0, 23, 0, 35, -34, -35, -34), { fill: fading });
});

/** An empty cell that some room opens toward. */
export const UNBUILT: Art = square('unbuilt', ROOM, (brush) => {
  draw(brush, box(100, 100, 6), { stroke: '#2b4252', width: 1.5, dash: [6, 6] });
});

/** A room's outer wall and the shadow that it casts downward. */
export const FOOTING: Art = square('footing', ROOM + 60, (brush) => {
  Object.assign(brush, { shadowColor: '#000000', shadowBlur: 28, shadowOffsetY: 14 });
  draw(brush, box(ROOM, ROOM, 0, 0, 8), { fill: '#232e37', stroke: PALETTE.outline, width: 3 });
});

export const SHADE: Art = square('shade', ROOM, (brush) =>
  draw(brush, box(ROOM, ROOM), { fill: '#070b0f' }),
);

/** One side of an outline around several rooms, along a north edge. */
export const INCOME_EDGE: Art = square('income edge', ROOM + 24, (brush) => {
  Object.assign(brush, { shadowColor: PALETTE.resources, shadowBlur: 14, lineCap: 'round' });
  draw(brush, line(-ROOM / 2, 0, ROOM / 2, 0), { stroke: PALETTE.resources, width: 5 });
});

/** The quarter of a Lab that a card would add, in the north-east corner of its cell. */
export const MISSING_CORNER: Art = square('missing corner', ROOM, (brush) => {
  isolated(brush, () => {
    brush.translate(ROOM / 2, -ROOM / 2);
    draw(brush, disc(27), { fill: `${PALETTE.lab}80` });
    draw(brush, icon(ICONS.lab, 44), { fill: `${PALETTE.labRim}70` });
    draw(brush, disc(28), { stroke: PALETTE.labRim, width: 3, dash: [6, 4] });
  });
});
