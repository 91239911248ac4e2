import type { Point } from '#client/map/camera.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { CAR, OBSTACLES } from '#shared/games/zombie-plague/content/map.ts';
import { figureAt } from '#shared/games/zombie-plague/figures.ts';
import { type Square, squareAt, squaresIn } from '#shared/games/zombie-plague/map/grid.ts';
import {
  type Opening,
  openingsOf,
  roomAt,
  SQUARES,
} from '#shared/games/zombie-plague/map/house.ts';
import { centreOf, distance, placeOfOpening, SQUARE } from '../art/geometry.ts';
import type { Spot } from '../plans/plan.ts';

/** A tap this near a door or a window, anywhere along it, means it, unless it is on a figure. */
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

function isAtOpening(point: Point, opening: Opening): boolean {
  const { x, y, rotation } = placeOfOpening(opening);
  const [right, down] = [Math.abs(point.x - x), Math.abs(point.y - y)];
  const [along, across] = Math.abs(Math.cos(rotation)) > 0.5 ? [right, down] : [down, right];
  return along < SQUARE / 2 && across < OPENING_REACH;
}

export function spotUnder(board: Board, point: Point): Spot | undefined {
  const square = squareUnder(board, point);
  if (square && figureAt(board, square) && distance(point, centreOf(square)) < FIGURE_REACH)
    return square;
  return openingsOf(board).find((one) => isAtOpening(point, one))?.id ?? square;
}
