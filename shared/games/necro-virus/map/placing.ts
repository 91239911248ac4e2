import { lowest, range } from '#shared/lists.ts';
import type { Board, Zombie } from '../board.ts';
import type { Figure } from '../figures.ts';
import { figuresAt, isSurvivor, survivorsAt, vehicleAt, zombiesAt } from '../figures.ts';
import { distance, isBuilding, isStreet, stepsFrom } from './town.ts';
import { isOpen, stepsOnFoot } from './walks.ts';

export const openTiles = (board: Board): number[] =>
  range(board.town.tiles.length).filter((tile) => isOpen(board, tile));

/** Open tiles with no figure, or failing those, with no Survivor (NV-17). */
export function tilesForZombie(board: Board): number[] {
  const unmanned = openTiles(board).filter((tile) => survivorsAt(board, tile).length === 0);
  const empty = unmanned.filter((tile) => zombiesAt(board, tile).length === 0);
  return empty.length > 0 ? empty : unmanned;
}

/** Ties go to a building's own doorstep, and then by map order (NV-23). */
export function nearestTo(
  { town }: Board,
  tile: number,
  tiles: readonly number[],
): number | undefined {
  const doorsteps = isBuilding(town, tile) ? stepsFrom(town, tile) : [];
  return lowest(tiles, (one) => distance(town, tile, one) - Number(doorsteps.includes(one)) / 2);
}

/** Where a figure can be thrown to (NV-47). */
export function landingsAround(board: Board, tile: number, figure: Figure): number[] {
  return stepsOnFoot(board, tile).filter((one) =>
    isSurvivor(figure) ? !isBuilding(board.town, one) : isStreet(board.town, one),
  );
}

/** The tiles that a zombie could wander to, if it is one of a crowd that must thin out (NV-18). */
export function wanderingsOf(board: Board, { tile }: Zombie): number[] {
  const isCrowd =
    zombiesAt(board, tile).length > 1 &&
    !vehicleAt(board, tile) &&
    !survivorsAt(board, tile).some(({ detected }) => detected);
  return isCrowd
    ? stepsFrom(board.town, tile).filter(
        (one) => isOpen(board, one) && figuresAt(board, one).length === 0,
      )
    : [];
}
