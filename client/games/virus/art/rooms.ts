import { type Art, type Brush, square } from '#client/map/art.ts';
import { box, disc, draw, icon, isolated, polygon } from '#client/map/brushes.ts';
import type { Room, RoomCard } from '#shared/games/virus/board.ts';
import { CORNER_DIRECTIONS, type Corner, DIRECTIONS, SIDES } from '#shared/games/virus/map/grid.ts';
import { isOpen, type Openings, turned } from '#shared/games/virus/map/openings.ts';
import { featureArt } from './features.ts';
import { type Floor, paintFloor, ROOM } from './floors.ts';
import { ICONS } from './icons.ts';
import { OPENING_ARROW } from './marks.ts';
import { PALETTE } from './palette.ts';

const HALF = ROOM / 2;
const WALL = 9;
const OPENING = 46;
const LAB_RADIUS = 27;

/** Paints once for each open side, turned so that the side is at the top. */
function atOpenings(brush: Brush, openings: Openings, paint: () => void): void {
  for (const [turns, side] of SIDES.entries()) {
    if (!isOpen(openings, side)) continue;
    isolated(brush, () => {
      brush.rotate((turns * Math.PI) / 2);
      paint();
    });
  }
}

function floorShape(openings: Openings): Path2D {
  const [far, near] = [HALF - WALL, HALF - WALL - 9];
  const shape = polygon(
    ...[-near, -far, near, -far, far, -near, far, near],
    ...[near, far, -near, far, -far, near, -far, -near],
  );
  for (const side of SIDES.filter((one) => isOpen(openings, one))) {
    const { x, y } = DIRECTIONS[side];
    shape.addPath(box(OPENING, OPENING, 0, x * HALF, -y * HALF));
  }
  return shape;
}

function paintLabEmblem(brush: Brush, x: number, y: number, rim: string): void {
  draw(brush, disc(LAB_RADIUS, x, y), { stroke: PALETTE.outline, width: 7 });
  draw(brush, disc(LAB_RADIUS - 1, x, y), { fill: PALETTE.lab, stroke: rim, width: 4 });
  draw(brush, icon(ICONS.lab, 44, x, y), { fill: '#f1eaff' });
}

function paintRoom(brush: Brush, floor: Floor, openings: Openings, lab: Corner | undefined): void {
  const shape = floorShape(openings);
  draw(brush, box(ROOM, ROOM), { fill: PALETTE.wall });
  draw(brush, box(ROOM, ROOM), { stroke: '#080c1099', width: 2 });
  draw(brush, shape, { stroke: PALETTE.wallLight, width: 6 });
  draw(brush, shape, { stroke: PALETTE.outline, width: 3.5 });
  isolated(brush, () => {
    brush.clip(shape);
    paintFloor(brush, floor);
    // The north wall shades the floor beneath it.
    const shade = brush.createLinearGradient(0, WALL - HALF, 0, WALL + 12 - HALF);
    shade.addColorStop(0, '#00000066');
    shade.addColorStop(1, '#00000000');
    const gap = isOpen(openings, 'north') ? OPENING : 0;
    for (const side of [-1, 1])
      draw(brush, box(HALF, 30, 0, (side * (HALF + gap)) / 2, 15 - HALF), { fill: shade });
  });
  atOpenings(brush, openings, () => {
    for (const x of [-1, 1]) {
      draw(brush, box(4, 7, 1, x * (OPENING / 2 + 4), 4 - HALF), { fill: '#ffffff' });
    }
  });
  if (!lab) return;
  const { x, y } = CORNER_DIRECTIONS[lab];
  paintLabEmblem(brush, x * HALF, -y * HALF, PALETTE.labRim);
}

export function roomArt({ kind, colour, lab }: Room, openings: Openings): Art {
  const floor = colour ?? (kind === 'trap' || kind === 'scenario' ? kind : 'tiles');
  return square(`room ${floor} ${openings} ${lab}`, ROOM, (brush) =>
    paintRoom(brush, floor, openings, lab),
  );
}

/** A card in a display: its room, with an arrow at each opening. */
export function cardArt(card: RoomCard, turns = 0): Art {
  const { openings, lab } = turned(card, turns);
  return square(`card ${card.colour} ${openings} ${lab} ${card.symbol}`, ROOM, (brush) => {
    paintRoom(brush, card.colour, openings, lab);
    if (card.symbol) featureArt(card.symbol).paint(brush);
    atOpenings(brush, openings, () => OPENING_ARROW.paint(brush));
  });
}

export const COMPLETED_LAB: Art = square('completed lab', 84, (brush) => {
  Object.assign(brush, { shadowColor: PALETTE.labRim, shadowBlur: 20 });
  draw(brush, disc(LAB_RADIUS), { fill: PALETTE.labRim });
  brush.shadowBlur = 0;
  paintLabEmblem(brush, 0, 0, '#ffffff');
});
