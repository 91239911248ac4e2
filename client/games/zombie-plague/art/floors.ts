import type { Brush } from '#client/map/art.ts';
import { box, disc, draw, font, isolated, line, ring } from '#client/map/brushes.ts';
import { ROOMS, type Room } from '#shared/games/zombie-plague/content/map.ts';
import { range } from '#shared/lists.ts';
import { placeWords } from '../map/place-words.ts';
import { areaOf, SQUARE } from './geometry.ts';
import { at, cover, glow, outlineOf, type Pattern, scatter } from './painting.ts';

const HALF = SQUARE / 2;
const QUARTERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x: x * 14, y: y * 14 })));

const boards: Pattern = (brush, seed) => {
  for (const board of range(4)) {
    const [y, joint] = [board * 14 - HALF, (scatter(seed + board) - 0.5) * 44];
    draw(brush, line(-HALF, y, HALF, y), { stroke: '#00000026', width: 1 });
    draw(brush, line(joint, y, joint, y + 14), { stroke: '#00000026', width: 1 });
  }
};

const chequers: Pattern = (brush) => {
  for (const { x, y } of QUARTERS)
    if (x === y) draw(brush, box(HALF, HALF, 0, x, y), { fill: '#ffffff24' });
};

const diamonds: Pattern = (brush) => {
  draw(brush, ring(4, [20]), { stroke: '#ffffff21', width: 2 });
  draw(brush, ring(4, [8]), { fill: '#ffffff1a' });
};

const dots: Pattern = (brush) => {
  for (const { x, y } of QUARTERS) draw(brush, disc(3, x, y), { fill: '#ffffff21' });
};

const mosaic: Pattern = (brush) => {
  for (const place of [-14, 0, 14]) {
    draw(brush, line(place, -HALF, place, HALF), { stroke: '#ffffff2e', width: 1 });
    draw(brush, line(-HALF, place, HALF, place), { stroke: '#ffffff2e', width: 1 });
  }
};

const herringbone: Pattern = (brush) => {
  for (const y of [-28, -14, 0, 14]) {
    const zigzag = line(-HALF, y, -14, y + 14, 0, y, 14, y + 14, HALF, y);
    draw(brush, zigzag, { stroke: '#ffffff1a', width: 1.5 });
  }
};

const flagstones: Pattern = (brush, seed) => {
  for (const [stone, { x, y }] of QUARTERS.entries())
    draw(brush, box(25, 25, 5, x, y), {
      fill: `rgb(255 255 255 / ${0.06 + scatter(seed + stone) / 9})`,
    });
};

/** Each room has a pattern of its own, so that it is told apart without colour. */
const FLOORS: Record<Room, [string, Pattern]> = {
  livingRoom: ['#a06c3c', boards],
  hall: ['#94433f', diamonds],
  kitchen: ['#85826a', chequers],
  bedroom: ['#6c5a9c', dots],
  bathroom: ['#3f8a98', mosaic],
  study: ['#3f6296', herringbone],
  cellar: ['#4c4a52', flagstones],
};

/** In squares from the middle of the room. Names lie between two rows, where no figure stands. */
const NAME_PLACES: Record<Room, [right: number, down: number]> = {
  livingRoom: [0.55, -1.05],
  hall: [0, 0],
  kitchen: [0, -1],
  bedroom: [-0.5, 0.5],
  bathroom: [0, 0.42],
  study: [0, 0.5],
  cellar: [0, 0],
};

export function paintFloor(brush: Brush, room: Room): void {
  const area = areaOf(ROOMS[room]);
  cover(brush, ROOMS[room], ...FLOORS[room]);
  isolated(brush, () => {
    brush.clip(outlineOf(ROOMS[room]));
    at(brush, area, () => glow(brush, '#ffe7b0', Math.max(area.width, area.height) * 0.62, 0.24));
    for (const width of [34, 22])
      draw(brush, outlineOf(ROOMS[room]), { stroke: '#00000021', width });
    const [right, down] = NAME_PLACES[room];
    Object.assign(brush, { font: font(15), fillStyle: '#140d08b3', textAlign: 'center' });
    const name = placeWords.rooms[room].toLocaleUpperCase();
    brush.fillText(name, area.x + right * SQUARE, area.y + down * SQUARE + 5);
  });
}
