import type { Board } from '../board.ts';
import {
  CAR,
  CAR_SIDES,
  CELLAR_ENTRY,
  DOORWAYS,
  OBSTACLES,
  PLOT,
  ROOMS,
  type Room,
  SEARCH_SQUARES,
} from '../content/map.ts';
import { DIRECTIONS, type Direction, type Square, squareBeyond, squaresIn } from './grid.ts';

/** All of a board that changes the lie of the land. */
export type Site = Pick<Board, 'cellarDoor'>;

/** A door or a window. */
export interface Opening {
  /** Its two squares, as "H5H4", or `cellar`. */
  id: string;
  kind: 'door' | 'window';
  /** The first is indoors. */
  squares: [Square, Square];
}

/** The way from a square to one beside it, with no wall between. It may lead to an obstacle. */
export interface Link {
  to: Square;
  /** None through the cellar door, which is crossed in any facing. */
  direction?: Direction;
  opening?: Opening;
}

export const SQUARES = [...squaresIn(PLOT), ...squaresIn(ROOMS.cellar)];
export const CAR_DOORS = CAR_SIDES.map((side) => squareBeyond(CAR, side));
export const ROOM_NAMES = Object.keys(ROOMS) as Room[];

const ROOM_OF = new Map(
  ROOM_NAMES.flatMap((room) => squaresIn(ROOMS[room]).map((square) => [square, room] as const)),
);
const BLOCKED = new Set(
  [...Object.values(OBSTACLES).flat(), ...Object.values(SEARCH_SQUARES)].flatMap(squaresIn),
);
const OPENINGS = DOORWAYS.map(([kind, inside, side]): Opening => {
  const beyond = squareBeyond(inside, side);
  return { id: inside + beyond, kind, squares: [inside, beyond] };
});

export const OUTER_OPENINGS = OPENINGS.filter(({ squares }) => !roomAt(squares[1]));

const LINKS = new Map(SQUARES.map((square) => [square, linksOnPlan(square)]));

function linksOnPlan(square: Square): Link[] {
  return DIRECTIONS.flatMap((direction) => {
    const to = squareBeyond(square, direction);
    const opening = OPENINGS.find(
      ({ squares }) => squares.includes(square) && squares.includes(to),
    );
    const isOpen = SQUARES.includes(to) && (opening || roomAt(to) === roomAt(square));
    return isOpen ? { to, direction, opening } : [];
  });
}

/** Nothing outdoors. */
export function roomAt(square: Square): Room | undefined {
  return ROOM_OF.get(square);
}

/** Whether a figure can stand there (ZP-2, ZP-48). */
export function isGround({ cellarDoor }: Site, square: Square): boolean {
  return square === cellarDoor || (LINKS.has(square) && !BLOCKED.has(square));
}

function cellarOpening({ cellarDoor }: Site): Opening | undefined {
  if (cellarDoor === undefined) return undefined;
  return { id: 'cellar', kind: 'door', squares: [cellarDoor, CELLAR_ENTRY] };
}

export function openingsOf(site: Site): Opening[] {
  const cellar = cellarOpening(site);
  return cellar ? [...OPENINGS, cellar] : OPENINGS;
}

export function linkToward(square: Square, direction: Direction): Link | undefined {
  return LINKS.get(square)?.find((link) => link.direction === direction);
}

export function cellarLink(site: Site, square: Square): Link | undefined {
  const isAtDoor = square === site.cellarDoor || square === CELLAR_ENTRY;
  const opening = isAtDoor ? cellarOpening(site) : undefined;
  return opening && { to: opening.squares[square === CELLAR_ENTRY ? 0 : 1], opening };
}

/** North, east, south, west, and then the cellar door. */
export function linksFrom(site: Site, square: Square): Link[] {
  const [links = [], cellar] = [LINKS.get(square), cellarLink(site, square)];
  return cellar ? [...links, cellar] : links;
}

export function isBarricaded({ barricades }: Board, opening: Opening | undefined): boolean {
  return opening !== undefined && barricades.includes(opening.id);
}

/** The squares that are adjacent in the sense of ZP-1, and across the cellar door (ZP-48). */
export function adjoining(board: Board, square: Square): Square[] {
  return linksFrom(board, square).flatMap((link) =>
    isBarricaded(board, link.opening) ? [] : link.to,
  );
}

/** The next square that a blow, a bite or a shove reaches (ZP-3). */
export function reached(board: Board, square: Square, direction: Direction): Square | undefined {
  const link = linkToward(square, direction);
  return link && !isBarricaded(board, link.opening) ? link.to : undefined;
}

/** The cellar's counts once it is open, and its door is one no longer (ZP-46, ZP-47). */
export function searchSquares({ cellarDoor }: Site): Square[] {
  return Object.values(SEARCH_SQUARES).filter((square) =>
    roomAt(square) === 'cellar' ? cellarDoor !== undefined : square !== cellarDoor,
  );
}
