import type { Brush } from '#client/map/art.ts';
import { box, draw, isolated, line, polygon } from '#client/map/brushes.ts';
import type { Piece } from '#client/map/layer.ts';
import {
  type Cache,
  CELLAR_ENTRY,
  OBSTACLES,
  type Obstacle,
  PLOT,
  ROOMS,
  type Room,
  SEARCH_SQUARES,
} from '#shared/games/zombie-plague/content/map.ts';
import { squaresIn } from '#shared/games/zombie-plague/map/grid.ts';
import {
  type Opening,
  OUTER_OPENINGS,
  openingsOf,
  ROOM_NAMES,
} from '#shared/games/zombie-plague/map/house.ts';
import { paintFloor } from './floors.ts';
import { FURNITURE, paintCache } from './furniture.ts';
import { areaArt, areaOf, centreOf, placeOfOpening } from './geometry.ts';
import { paintGrid, paintGround } from './ground.ts';
import { at, outlineOf } from './painting.ts';
import { PALETTE } from './palette.ts';

const { outline } = PALETTE;

function atOpening(brush: Brush, opening: Opening, paint: () => void): void {
  const place = placeOfOpening(opening);
  at(brush, place, paint, place.rotation);
}

/** The lamplight that falls out of the house. */
function paintSpill(brush: Brush): void {
  const fill = brush.createLinearGradient(0, 0, 0, -100);
  fill.addColorStop(0, `${PALETTE.lamp}73`);
  fill.addColorStop(1, `${PALETTE.lamp}00`);
  draw(brush, polygon(-20, 0, 20, 0, 52, -100, -52, -100), { fill });
}

/** A door stands ajar and a window has panes, so they differ in more than colour. */
function paintOpening(brush: Brush, { kind }: Opening): void {
  if (kind === 'window') {
    draw(brush, box(40, 11, 1), { fill: PALETTE.window, stroke: outline, width: 3 });
    for (const x of [-7, 7]) draw(brush, line(x, -6, x, 6), { stroke: '#2c5f80' });
    return;
  }
  const ink = { fill: PALETTE.door, stroke: outline, width: 3 };
  draw(brush, box(42, 14), { fill: '#b9a88c' });
  draw(brush, polygon(-19, 0, 19, 0, 17, 8, 14, 16), { fill: '#ffffff47' });
  at(brush, { x: -19, y: 0 }, () => draw(brush, box(36, 4.5, 1, 18), ink), 0.42);
  for (const x of [-21, 21]) draw(brush, box(5, 13, 1, x), ink);
}

function paintRooms(brush: Brush, span: string, rooms: Room[], openings: Opening[]): void {
  for (const room of rooms) draw(brush, outlineOf(ROOMS[room]), { stroke: '#00000040', width: 24 });
  for (const room of rooms) paintFloor(brush, room);
  paintGrid(brush, span);
  const squares = squaresIn(span);
  for (const obstacle of Object.keys(OBSTACLES) as Obstacle[]) {
    for (const part of OBSTACLES[obstacle]) {
      if (!squaresIn(part).some((square) => squares.includes(square))) continue;
      const area = areaOf(part);
      at(brush, area, () => FURNITURE[obstacle](brush, area.x + area.y * 7));
    }
  }
  for (const cache of Object.keys(SEARCH_SQUARES) as Cache[]) {
    const square = SEARCH_SQUARES[cache];
    if (squares.includes(square)) at(brush, centreOf(square), () => paintCache(brush, cache));
  }
  for (const [stroke, width] of [
    [outline, 13],
    [PALETTE.wallTop, 9],
    [PALETTE.wall, 5],
  ] as const)
    for (const room of rooms) draw(brush, outlineOf(ROOMS[room]), { stroke, width });
  for (const opening of openings) atOpening(brush, opening, () => paintOpening(brush, opening));
}

function sitePiece(
  key: string,
  span: string,
  margin: number,
  paint: (brush: Brush) => void,
): Piece {
  const area = areaOf(span);
  return { key, art: areaArt(key, area, margin, paint), x: area.x, y: area.y };
}

export const PLOT_PIECE = sitePiece('plot', PLOT, 22, (brush) => {
  paintGround(brush);
  isolated(brush, () => {
    brush.clip(outlineOf(PLOT));
    for (const opening of OUTER_OPENINGS) atOpening(brush, opening, () => paintSpill(brush));
    const upstairs = ROOM_NAMES.filter((room) => room !== 'cellar');
    paintRooms(brush, PLOT, upstairs, openingsOf({}));
  });
});

export const CELLAR_PIECE = sitePiece('cellar', ROOMS.cellar, 14, (brush) =>
  paintRooms(brush, ROOMS.cellar, ['cellar'], openingsOf({ cellarDoor: CELLAR_ENTRY }).slice(-1)),
);
