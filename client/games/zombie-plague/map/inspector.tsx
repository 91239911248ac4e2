import type { JSX } from 'preact';
import { noteList } from '#client/kit/grammar.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { CAR, OBSTACLES, type Obstacle } from '#shared/games/zombie-plague/content/map.ts';
import {
  areKeysFound,
  figureAt,
  isHuman,
  livingHumans,
  riders,
} from '#shared/games/zombie-plague/figures.ts';
import { type Square, squaresIn } from '#shared/games/zombie-plague/map/grid.ts';
import { isBarricaded, roomAt, searchSquares } from '#shared/games/zombie-plague/map/house.ts';
import { selectionOf } from '../controls/selection.ts';
import { openingAt } from '../controls/spots.ts';
import type { FigureNames } from '../humans/figure-names.ts';
import { useModel } from '../model.ts';
import { mapWords } from './words.ts';

function describe(board: Board, names: FigureNames, square: Square): string {
  const named = ({ id }: { id: string }): string => names.figure(id);
  if (square === CAR) return mapWords.car(riders(board).map(named), areKeysFound(board));
  const [figure, flare] = [figureAt(board, square), board.flares[square]];
  const searchers = livingHumans(board).filter(({ searched }) => searched.includes(square));
  const obstacle = (Object.keys(OBSTACLES) as Obstacle[]).find((one) =>
    OBSTACLES[one].flatMap(squaresIn).includes(square),
  );
  return noteList([
    mapWords.square(square, roomAt(square)),
    figure && mapWords.figure(named(figure), figure.facing, isHuman(figure) ? figure.wounds : 0),
    searchSquares(board).includes(square) &&
      mapWords.cache(square, board.searched.includes(square), searchers.map(named)),
    square === board.cellarDoor && mapWords.cellarDoor,
    obstacle && mapWords.obstacle(obstacle),
    flare !== undefined && mapWords.flare(flare),
  ]);
}

/** Says what is under the mouse, the last tap or the keyboard's cursor. */
export function Inspector(): JSX.Element {
  const model = useModel();
  const [board, spot] = [model.board.value, selectionOf(model).inspected.value];
  const opening = spot && openingAt(board, spot);
  return (
    <p class="inspector" aria-live={selectionOf(model).cursor.value ? 'polite' : 'off'}>
      {opening
        ? mapWords.opening(opening.id, isBarricaded(board, opening))
        : spot && describe(board, model.names.value, spot)}
    </p>
  );
}
