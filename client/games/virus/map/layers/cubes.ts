import type { Piece } from '#client/map/layer.ts';
import type { Board, Room } from '#shared/games/virus/board.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { range } from '#shared/lists.ts';
import { cubeArt } from '../../art/figures.ts';
import { worldOf } from '../geometry.ts';
import type { FigureLooks } from './figure-marks.ts';

function cubesOf(cell: Cell, room: Room, { viewer, avatarOf }: FigureLooks): Piece[] {
  const cubes = Object.entries(room.cubes).flatMap(([seat, amount]) =>
    range(amount).map((index) => ({ seat: Number(seat), index })),
  );
  const pitch = Math.min(15, 76 / cubes.length);
  return cubes.map(({ seat, index }, at) => {
    const place = worldOf(cell, -34 + at * pitch, 48);
    const drop = {
      enterFrom: { y: place.y - 20, alpha: 0 },
      exitTo: { y: place.y + 30, alpha: 0 },
      duration: 100,
    };
    return {
      key: `${cell} ${seat} ${index}`,
      art: cubeArt(avatarOf(seat), seat === viewer),
      ...place,
      ...drop,
    };
  });
}

export function cubePieces(board: Board, casting: FigureLooks): Piece[] {
  return Object.entries(board.rooms).flatMap(([cell, room]) => cubesOf(cell, room, casting));
}
