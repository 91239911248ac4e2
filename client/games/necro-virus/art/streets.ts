import type { Art, Brush } from '#client/map/art.ts';
import { square } from '#client/map/art.ts';
import { box, disc, draw, isolated, line, ring, write } from '#client/map/brushes.ts';
import type { Town } from '#shared/games/necro-virus/board.ts';
import { range } from '#shared/lists.ts';
import { tileName } from '../nouns.ts';
import { centreOf, TILE } from './geometry.ts';
import { PALETTE } from './palette.ts';

const { outline, road, pavement } = PALETTE;
const VERGE = 22;
const WRECKS = ['#7a3f36', '#49617a', '#77733f', '#5d5f66'];

/** From 0 to 1, and the same for a tile on every screen. */
function scatter(tile: number, salt: number): number {
  const wave = Math.sin(tile * 127.1 + salt * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

function paintWear(brush: Brush, tile: number): void {
  const [x = 0, y = 0, bend = 0] = [1, 2, 3].map((salt) => (scatter(tile, salt) - 0.5) * 34);
  const kind = Math.floor(scatter(tile, 4) * 12);
  draw(brush, box(TILE - 1, TILE - 1), {
    fill: `rgb(255 255 255 / ${0.02 + scatter(tile, 5) * 0.035})`,
  });
  if (kind < 2)
    draw(brush, line(x - 10, y - 6, x, y + bend / 4, x + 4, y + 9, x + 12, y + 11), {
      stroke: '#1b2025',
      width: 1.2,
    });
  if (kind === 2) draw(brush, disc(9, x, y, 0.55), { fill: '#1a242d99' });
  if (kind === 3)
    for (const drop of range(4))
      draw(brush, disc(5 - drop, x + drop * 5, y + drop * bend * 0.2), { fill: '#5c1a1a88' });
  if (kind === 4) draw(brush, disc(6, x, y), { fill: '#272d33', stroke: '#4b535b', width: 2 });
  if (kind === 5)
    for (const blade of [-3, 0, 3])
      draw(brush, line(x, y, x + blade, y - 7), { stroke: '#5b7a45', width: 1.5 });
}

function paintObstruction(brush: Brush, tile: number): void {
  draw(brush, box(TILE - 2, TILE - 2, 6), {
    fill: '#15181c',
    stroke: '#8a5a3c',
    width: 2,
    dash: [5, 4],
  });
  for (const stone of range(9))
    draw(
      brush,
      ring(
        5,
        [4 + scatter(tile, stone) * 4],
        (scatter(tile, stone + 9) - 0.5) * 42,
        (scatter(tile, stone + 18) - 0.5) * 42,
      ),
      { fill: '#5a554e', stroke: outline },
    );
  brush.rotate(scatter(tile, 7) * Math.PI);
  draw(brush, box(22, 42, 6), { fill: WRECKS[tile % WRECKS.length], stroke: outline, width: 3 });
  draw(brush, box(17, 22, 3, 0, 2), { fill: '#141b20' });
  draw(brush, box(15, 11, 2, 0, 3), { fill: WRECKS[tile % WRECKS.length] });
  draw(brush, disc(7, 3, -14), { fill: '#0a0a0aaa' });
}

function paintTile(brush: Brush, town: Town, tile: number): void {
  const letter = town.tiles[tile];
  if (letter === '.') paintWear(brush, tile);
  else if (letter === 'x') paintObstruction(brush, tile);
  else if (letter === 'M') {
    draw(brush, box(TILE - 6, TILE - 6, 4), {
      fill: '#22262b',
      stroke: PALETTE.gold,
      width: 5,
      dash: [7, 6],
    });
  } else {
    draw(brush, box(TILE, TILE, 3), { fill: pavement });
    for (const at of [-14, 0, 14])
      for (const joint of [line(at, -28, at, 28), line(-28, at, 28, at)])
        draw(brush, joint, { stroke: '#565b61', width: 1 });
  }
}

/** All of the town that never changes, with its tiles' letters and numbers along two sides. */
export function streetsArt(town: Town): Art {
  const side = town.size * TILE;
  return square(`streets ${town.tiles}`, side + 2 * VERGE, (brush) => {
    draw(brush, box(side + 2 * VERGE, side + 2 * VERGE, 12), { fill: '#1a241c' });
    draw(brush, box(side, side), { fill: road, stroke: '#59616a', width: 5 });
    brush.translate(-side / 2, -side / 2);
    for (const at of range(town.size)) {
      write(brush, tileName(town, at).charAt(0), 12, PALETTE.muted, (at + 0.5) * TILE, -12);
      write(brush, String(at + 1), 12, PALETTE.muted, -12, (at + 0.5) * TILE);
    }
    for (const tile of range(town.tiles.length))
      isolated(brush, () => {
        const { x, y } = centreOf(town, tile);
        brush.translate(x, y);
        paintTile(brush, town, tile);
      });
  });
}
