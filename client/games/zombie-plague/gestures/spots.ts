import type { Point } from '#client/stage/camera.ts';
import type { Board } from '#shared/zombie-plague/board.ts';
import { CAR, OBSTACLES } from '#shared/zombie-plague/content/map.ts';
import { figureAt } from '#shared/zombie-plague/figures.ts';
import { type Square, squareAt, squaresIn } from '#shared/zombie-plague/grid.ts';
import { type Opening, openingsOf, roomAt, SQUARES } from '#shared/zombie-plague/house.ts';
import { centreOf, distance, placeOfOpening, SQUARE } from '../art/geometry.ts';
import type { Spot } from '../plans/plan.ts';

/** A tap this near the middle of a door or a window means it, unless it is on a figure. */
const OPENING_REACH = 17;
const FIGURE_REACH = 20;
const CAR_BODY = OBSTACLES.car.flatMap(squaresIn);

export function openingAt(board: Board, spot: Spot): Opening | undefined {
  return openingsOf(board).find(({ id }) => id === spot);
}

export function placeOfSpot(board: Board, spot: Spot): Point {
  const opening = openingAt(board, spot);
  const { x, y } = opening ? placeOfOpening(opening) : centreOf(spot);
  return { x, y };
}

export function isShown({ cellarDoor }: Board, square: Square): boolean {
  return SQUARES.includes(square) && (cellarDoor !== undefined || roomAt(square) !== 'cellar');
}

export function squareUnder(board: Board, { x, y }: Point): Square | undefined {
  const square = squareAt(Math.floor(x / SQUARE), Math.floor(y / SQUARE));
  if (CAR_BODY.includes(square)) return CAR;
  return isShown(board, square) ? square : undefined;
}

export function spotUnder(board: Board, point: Point): Spot | undefined {
  const square = squareUnder(board, point);
  if (square && figureAt(board, square) && distance(point, centreOf(square)) < FIGURE_REACH)
    return square;
  const isNear = (one: Opening): boolean => distance(point, placeOfOpening(one)) < OPENING_REACH;
  return openingsOf(board).find(isNear)?.id ?? square;
}
