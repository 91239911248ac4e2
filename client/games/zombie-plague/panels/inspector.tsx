import type { JSX } from 'preact';
import { noteList } from '#client/wording/grammar.ts';
import { words } from '#client/wording/zombie-plague.ts';
import type { Board } from '#shared/zombie-plague/board.ts';
import { CAR, OBSTACLES, type Obstacle } from '#shared/zombie-plague/content/map.ts';
import {
  areKeysFound,
  figureAt,
  isHuman,
  livingHumans,
  riders,
} from '#shared/zombie-plague/figures.ts';
import { type Square, squaresIn } from '#shared/zombie-plague/grid.ts';
import { isBarricaded, roomAt, searchSquares } from '#shared/zombie-plague/house.ts';
import type { Cast } from '../cast.ts';
import { openingAt } from '../gestures/spots.ts';
import { useModel } from '../model.ts';

function describe(board: Board, cast: Cast, square: Square): string {
  const named = ({ id }: { id: string }): string => cast.figure(id);
  if (square === CAR) return words.map.car(riders(board).map(named), areKeysFound(board));
  const [figure, flare] = [figureAt(board, square), board.flares[square]];
  const searchers = livingHumans(board).filter(({ searched }) => searched.includes(square));
  const obstacle = (Object.keys(OBSTACLES) as Obstacle[]).find((one) =>
    OBSTACLES[one].flatMap(squaresIn).includes(square),
  );
  return noteList([
    words.map.square(square, roomAt(square)),
    figure && words.map.figure(named(figure), figure.facing, isHuman(figure) ? figure.wounds : 0),
    searchSquares(board).includes(square) &&
      words.map.cache(square, board.searched.includes(square), searchers.map(named)),
    square === board.cellarDoor && words.map.cellarDoor,
    obstacle && words.map.obstacle(obstacle),
    flare !== undefined && words.map.flare(flare),
  ]);
}

/** Says what is under the mouse, the last tap or the keyboard's cursor. */
export function Inspector(): JSX.Element {
  const model = useModel();
  const [board, spot] = [model.board.value, model.inspected.value];
  const opening = spot && openingAt(board, spot);
  return (
    <p class="inspector" aria-live={model.cursor.value ? 'polite' : 'off'}>
      {opening
        ? words.map.opening(opening.id, isBarricaded(board, opening))
        : spot && describe(board, model.cast.value, spot)}
    </p>
  );
}
