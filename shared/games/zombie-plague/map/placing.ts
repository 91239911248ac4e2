import { lowest, required } from '#shared/lists.ts';
import type { Board } from '../board.ts';
import { EDGES } from '../content/map.ts';
import { isFree } from '../figures.ts';
import { linksNearer } from '../horde/pursuit.ts';
import { type Direction, OPPOSITE, type Pose, type Square, squaresIn } from './grid.ts';
import { OUTER_OPENINGS } from './house.ts';
import { allPrey, walkToNearest, walkToPrey } from './walks.ts';

const DOORSTEPS = OUTER_OPENINGS.filter(({ kind }) => kind === 'door').map(({ squares }) => ({
  square: squares[0],
  inCar: false,
}));

export function edgeOf({ edges }: Board, square: Square): Direction | undefined {
  return edges.find((edge) => squaresIn(EDGES[edge]).includes(square));
}

/** No zombie appears on a flare, any more than it steps onto one. */
export function isFreeToSpawn(board: Board, square: Square): boolean {
  return isFree(board, square) && !board.flares[square];
}

/** Where the next figure may be put (ZP-10, ZP-36). */
export function placesOnEdge(board: Board): Square[] {
  const squares = board.edges.flatMap((edge) => squaresIn(EDGES[edge]));
  return squares.filter((square) => isFreeToSpawn(board, square));
}

/** A zombie goes as near to a human as it can (ZP-54). Before any has come, all go by the doors. */
export function suggestedPlace(board: Board): Pose {
  const prey = board.phase === 'spawning' ? allPrey(board) : [];
  const goals = prey.length > 0 ? prey : DOORSTEPS;
  const places = placesOnEdge(board);
  const walk = Math.min(...places.map((place) => walkToNearest(board, place, goals)));
  const [square, goal] = required(
    goals.flatMap((one) =>
      places
        .filter((place) => walkToPrey(board, place, one) === walk)
        .map((place) => [place, one.square] as const),
    )[0],
    'free square on the edge',
  );
  const inward = OPPOSITE[required(edgeOf(board, square), 'edge')];
  const first = lowest(linksNearer(board, square, goal), (link) =>
    Number(link.direction !== inward),
  );
  return { square, facing: first?.direction ?? inward };
}
