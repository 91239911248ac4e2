import type { Art } from '#client/stage/art.ts';
import type { Piece } from '#client/stage/layer.ts';
import { words } from '#client/wording/virus.ts';
import { distinct, range } from '#shared/lists.ts';
import type { Board, Room } from '#shared/virus/board.ts';
import { type Cell, START } from '#shared/virus/grid.ts';
import { groupCells, groupIn, heroesIn, heroesInside } from '#shared/virus/occupants.ts';
import { ANTIDOTE, creatureArt, cubeArt, heroArt } from '../art/figures.ts';
import { ROOM } from '../art/floors.ts';
import { glowArt, tagArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { heroLook } from '../heroes.ts';
import { CREATURE_STEP_MS, HERO_STEP_MS } from '../show/timeline.ts';
import { worldOf } from './geometry.ts';

type Occupant = Omit<Piece, 'x' | 'y'> & { art: Art };

type Offset = { right: number; down: number; scale: number };

/** Whose screen it is, and which hero each seat has picked. */
export interface Casting {
  viewer: number | undefined;
  avatarOf(seat: number): number;
}

function occupantsOf(board: Board, cell: Cell, { avatarOf }: Casting): Occupant[] {
  const creatures = groupIn(board, cell).map((creature) => ({
    key: creature.id,
    art: creatureArt(creature),
    rotation: creature.lying ? -Math.PI / 2 : 0,
    alpha: creature.lying ? 0.65 : 1,
    enterFrom: { scale: 0.1, alpha: 0 },
    exitTo: { scale: 0.2, alpha: 0 },
    duration: CREATURE_STEP_MS,
  }));
  const heroes = heroesIn(board, cell).map(({ seat }) => ({
    key: `hero ${seat}`,
    art: heroArt(avatarOf(seat)),
    // From Start a hero goes out by the way out, and anywhere else they fall.
    exitTo: cell === START ? { y: ROOM * 1.5, alpha: 0 } : { rotation: Math.PI / 2, alpha: 0 },
    swells: { times: 1, by: 0.3 },
    duration: HERO_STEP_MS,
  }));
  const antidote = {
    key: 'antidote',
    art: ANTIDOTE,
    enterFrom: { scale: 3, alpha: 0 },
    exitTo: { alpha: 0 },
    duration: 500,
  };
  return [...(board.antidote.cell === cell ? [antidote] : []), ...creatures, ...heroes];
}

/**
 * Figures stand on a grid that gets finer as the room fills, so that none hides another. A full
 * room has 7 of them, and perhaps the antidote.
 */
function arrange(cell: Cell, occupants: readonly Occupant[]): Piece[] {
  const columns = Math.ceil(Math.sqrt(occupants.length));
  const rows = Math.ceil(occupants.length / columns);
  const pitch = (columns > 2 ? 105 : 96) / columns;
  return occupants.map((occupant, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, occupants.length - row * columns);
    const right = ((index % columns) - (inRow - 1) / 2) * pitch;
    const down = (row - (rows - 1) / 2) * (pitch - 2) - 3;
    const scale = Math.min(1, (pitch * 1.06) / occupant.art.width);
    return { ...occupant, ...worldOf(cell, right, down), scale };
  });
}

export function figurePieces(board: Board, casting: Casting): Piece[] {
  const { cell: antidoteCell, carrier } = board.antidote;
  const heroCells = heroesInside(board).map((hero) => hero.cell);
  const cells = distinct([
    ...groupCells(board),
    ...heroCells,
    ...(antidoteCell ? [antidoteCell] : []),
  ]);
  const pieces = cells.flatMap((cell) => arrange(cell, occupantsOf(board, cell, casting)));
  const attach = (seat: number | undefined, key: string, art: Art, place: Offset): Piece[] =>
    pieces
      .filter((piece) => piece.key === `hero ${seat}`)
      .map(({ x, y, scale = 1 }) => {
        const at = { x: x + place.right * scale, y: y + place.down * scale };
        return { key, art, ...at, scale: place.scale, duration: HERO_STEP_MS };
      });
  // In a crowd the label would hide a creature.
  const viewer = board.heroes[casting.viewer ?? -1];
  const you =
    board.heroes.length > 1 && viewer && groupIn(board, viewer.cell).length === 0
      ? viewer.seat
      : undefined;
  const lights = heroesInside(board).flatMap(({ seat }) =>
    attach(seat, `light ${seat}`, glowArt(heroLook(casting.avatarOf(seat)).colour), {
      right: 0,
      down: 0,
      scale: 0.85,
    }),
  );
  return [
    ...lights.map((light) => ({ ...light, alpha: 0.45 })),
    ...pieces,
    ...attach(carrier, 'antidote', ANTIDOTE, { right: 20, down: -20, scale: 0.45 }),
    ...attach(you, 'you', tagArt(words.tags.you, PALETTE.text), { right: 0, down: 27, scale: 0.7 }),
  ];
}

function cubesOf(cell: Cell, room: Room, { viewer, avatarOf }: Casting): Piece[] {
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

export function cubePieces(board: Board, casting: Casting): Piece[] {
  return Object.entries(board.rooms).flatMap(([cell, room]) => cubesOf(cell, room, casting));
}
