import type { Piece } from '#client/map/layer.ts';
import type { Board, Room } from '#shared/games/virus/board.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import {
  CORNER_DIRECTIONS,
  CORNERS,
  DIRECTIONS,
  positionOf,
  SIDES,
} from '#shared/games/virus/map/grid.ts';
import { hasGap } from '#shared/games/virus/map/map.ts';
import { BEACON, CORNER_FURNISHINGS, STAINS, WALL_FURNISHINGS } from '../../art/furnishings.ts';
import { worldOf } from '../geometry.ts';

/** From the middle of a room to a furnishing at its wall, and to one in its corner. */
const TO_WALL = 35;
const TO_CORNER = 36;

/** The same for a cell on every screen, and unlike its neighbours'. */
function choiceFor(cell: Cell, salt: number, choices: number): number {
  const { x, y } = positionOf(cell);
  return Math.floor(Math.abs(Math.sin(x * 127.1 + y * 311.7 + salt * 74.7)) * 9973) % choices;
}

function pick<T>(from: readonly T[], cell: Cell, salt: number): T | undefined {
  return from[choiceFor(cell, salt, from.length)];
}

/** Only whole walls and plain corners are furnished, so that nothing stands in a way or on a Lab. */
function furnishingsOf(board: Board, cell: Cell, room: Room): Piece[] {
  const walls = SIDES.filter((side) => !hasGap(board, cell, side));
  const atWalls = walls.slice(0, 2).flatMap((side, salt) => {
    const [art, { x, y }] = [pick(WALL_FURNISHINGS, cell, salt + walls.length), DIRECTIONS[side]];
    const rotation = (SIDES.indexOf(side) * Math.PI) / 2;
    return art
      ? { key: `${cell} ${side}`, art, ...worldOf(cell, x * TO_WALL, -y * TO_WALL), rotation }
      : [];
  });
  const corners = CORNERS.filter((corner) => corner !== room.lab).map(
    (corner) => CORNER_DIRECTIONS[corner],
  );
  const [corner, standing, stain] = [
    pick(corners, cell, 5),
    pick(CORNER_FURNISHINGS, cell, 6),
    pick(STAINS, cell, 7),
  ];
  const [right, down, turn] = [8, 9, 10].map((salt) => choiceFor(cell, salt, 41) - 20);
  return [
    stain && {
      key: `${cell} stain`,
      art: stain,
      ...worldOf(cell, right, down),
      rotation: turn,
      alpha: 0.3,
    },
    ...atWalls,
    walls.length < 2 &&
      corner &&
      standing && {
        key: `${cell} corner`,
        art: standing,
        ...worldOf(cell, corner.x * TO_CORNER, -corner.y * TO_CORNER),
      },
  ].flatMap((piece) => piece || []);
}

/** A room that slides would change its furniture on the way, so it has none. */
export function furnishingPieces(board: Board): Piece[] {
  return Object.entries(board.rooms)
    .filter(([, { kind, symbol }]) => kind !== 'trap' && symbol !== 'rotating')
    .flatMap(([cell, room]) => furnishingsOf(board, cell, room))
    .map((piece) => ({ ...piece, enterFrom: { alpha: 0 }, delay: 120, duration: 160 }));
}

/** More lamps come on as the turns run out. Each flares three times as a turn begins, and then holds. */
export function beaconPieces(board: Board, alarm: number): Piece[] {
  return Object.keys(board.rooms)
    .filter((cell) => choiceFor(cell, 11, 5) < alarm)
    .map((cell) => ({
      key: `${cell} ${board.turn}`,
      art: BEACON,
      ...worldOf(cell, -42, -55),
      enterFrom: { alpha: 0 },
      swells: { times: 3, by: 0.8 },
      duration: 1500,
    }));
}
