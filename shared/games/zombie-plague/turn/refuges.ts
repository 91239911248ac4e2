import type { Board, Refuge } from '../board.ts';
import { livingHumans } from '../figures.ts';
import type { Square } from '../map/grid.ts';
import {
  isBarricaded,
  type Opening,
  OUTER_OPENINGS,
  openingsOf,
  ROOM_NAMES,
  roomAt,
  searchSquares,
} from '../map/house.ts';

/** What still stands between the humans and a win in one refuge. */
export interface Siege {
  refuge: Refuge;
  /** Every opening that has to be barricaded, and those that are not yet. */
  seal: Opening[];
  open: Opening[];
  unsearched: Square[];
  /** The ids of the humans who are not inside, and of the zombies that must not be where they are. */
  outside: string[];
  intruders: string[];
}

export function isInside(refuge: Refuge, square: Square): boolean {
  return refuge === 'house' ? roomAt(square) !== undefined : roomAt(square) === refuge;
}

/** ZP-12, ZP-47 and ZP-49. */
export function refugesOf({ shortGame, cellarDoor }: Board): Refuge[] {
  const upstairs: Refuge[] = shortGame ? ROOM_NAMES.filter((room) => room !== 'cellar') : ['house'];
  return cellarDoor === undefined ? upstairs : [...upstairs, 'cellar'];
}

export function unsearchedSquares(board: Board): Square[] {
  return searchSquares(board).filter((square) => !board.searched.includes(square));
}

export function siegeOf(board: Board, refuge: Refuge): Siege {
  const seal =
    refuge === 'house'
      ? OUTER_OPENINGS
      : openingsOf(board).filter(({ squares }) => squares.some((one) => isInside(refuge, one)));
  const cleared = refuge === 'cellar' ? 'cellar' : 'house';
  return {
    refuge,
    seal,
    open: seal.filter((opening) => !isBarricaded(board, opening)),
    unsearched: unsearchedSquares(board),
    outside: livingHumans(board).flatMap(({ id, square }) => (isInside(refuge, square) ? [] : id)),
    intruders: Object.values(board.zombies).flatMap(({ id, square }) =>
      isInside(cleared, square) ? id : [],
    ),
  };
}

/** The refuge in which the humans have won, if they have. */
export function heldRefuge(board: Board): Siege | undefined {
  if (unsearchedSquares(board).length > 0) return undefined;
  return refugesOf(board)
    .map((refuge) => siegeOf(board, refuge))
    .find(({ open, outside, intruders }) => open.length + outside.length + intruders.length === 0);
}

/** Against the zombies, that is: the epilogue only decides who lives to tell of it. */
export function haveHumansWon({ ending }: Board): boolean {
  return ending !== undefined && ending.cause !== 'allFallen' && ending.cause !== 'humansConceded';
}
