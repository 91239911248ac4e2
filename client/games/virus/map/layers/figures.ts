import type { Art } from '#client/map/art.ts';
import type { Piece } from '#client/map/layer.ts';
import type { Board } from '#shared/games/virus/board.ts';
import { type Cell, START } from '#shared/games/virus/map/grid.ts';
import { groupCells, groupIn, heroesIn, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { distinct } from '#shared/lists.ts';
import { ANTIDOTE, CHILD, creatureArt, heroArt } from '../../art/figures.ts';
import { ROOM } from '../../art/floors.ts';
import { CREATURE_STEP_MS, HERO_STEP_MS } from '../../effects/pace.ts';
import { worldOf } from '../geometry.ts';
import { bossMarks, type FigureLooks, heroLight, heroMarks, type Mark } from './figure-marks.ts';

type Occupant = Omit<Piece, 'x' | 'y'> & { art: Art };

function occupantsOf(board: Board, cell: Cell, { avatarOf }: FigureLooks): Occupant[] {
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
  const child = {
    key: 'child',
    art: CHILD,
    enterFrom: { scale: 2, alpha: 0 },
    exitTo: { rotation: Math.PI / 2, alpha: 0 },
    duration: CREATURE_STEP_MS,
  };
  const isChildAlone = board.child?.cell === cell && board.child.follows === undefined;
  return [
    ...(board.antidote.cell === cell ? [antidote] : []),
    ...creatures,
    ...(isChildAlone ? [child] : []),
    ...heroes,
  ];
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

export function figurePieces(board: Board, casting: FigureLooks): Piece[] {
  const heroes = heroesInside(board);
  const cells = distinct([
    ...groupCells(board),
    ...[...heroes, board.antidote, board.child].flatMap((one) => one?.cell ?? []),
  ]);
  const pieces = cells.flatMap((cell) => arrange(cell, occupantsOf(board, cell, casting)));
  const attach = (figure: string, marks: readonly Mark[]): Piece[] =>
    marks.flatMap(({ right, down, ...mark }) =>
      pieces
        .filter((piece) => piece.key === figure)
        .map(({ x, y, scale = 1, duration }) => ({
          ...mark,
          x: x + right * scale,
          y: y + down * scale,
          duration,
        })),
    );
  const lights = heroes.flatMap((hero) => attach(`hero ${hero.seat}`, [heroLight(hero, casting)]));
  return [
    ...lights.map((light) => ({ ...light, alpha: 0.45 })),
    ...pieces,
    ...Object.values(board.creatures).flatMap((one) => attach(one.id, bossMarks(one, casting))),
    ...heroes.flatMap((hero) => attach(`hero ${hero.seat}`, heroMarks(board, hero, casting))),
  ];
}
