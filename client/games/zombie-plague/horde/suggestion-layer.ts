import type { Piece } from '#client/map/layer.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { type Intention, suggestHorde } from '#shared/games/zombie-plague/horde/suggestion.ts';
import { suggestedPlace } from '#shared/games/zombie-plague/map/placing.ts';
import { centreOf, midway } from '../art/geometry.ts';
import { burstArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { iconBadgeArt } from '../art/tokens.ts';
import { placeOfSpot } from '../controls/spots.ts';
import type { FigureNames } from '../humans/figure-names.ts';
import { ghostPieces } from '../map/layers/figures.ts';
import { stridePieces } from '../map/layers/paths.ts';
import { idToPlace } from '../plans/preview-layer.ts';

function intentionPieces(board: Board, names: FigureNames, intention: Intention): Piece[] {
  const { zombie, spawns, path, bites, breaks } = intention;
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return [];
  const stroke = { colour: PALETTE.forecast, scale: 0.68 };
  return [
    ...(spawns ? ghostPieces(zombie, names, zombie, first) : []),
    ...breaks.map((id) => ({
      key: id,
      art: burstArt(PALETTE.enemy),
      ...placeOfSpot(board, id),
      scale: 0.7,
    })),
    ...path.flatMap((_, step) => stridePieces(`${zombie} ${step}`, path, step, stroke)),
    ...bites.map((human, bite) => {
      const { x, y } = midway(
        centreOf(last.square),
        centreOf(board.humans[human]?.square ?? last.square),
      );
      const shift = (bite - (bites.length - 1) / 2) * 14;
      const art = iconBadgeArt('bite', PALETTE.enemy);
      return { key: `${zombie} bite ${bite}`, art, x: x + shift, y: y + shift, scale: 1.15 };
    }),
  ];
}

/** What the button that accepts the suggestion would do. */
export function suggestionPieces(board: Board, names: FigureNames): Piece[] {
  if (board.phase === 'arriving')
    return ghostPieces('next', names, idToPlace(board), suggestedPlace(board));
  if (board.phase !== 'spawning' && board.phase !== 'zombies') return [];
  return suggestHorde(board).flatMap((intention) => intentionPieces(board, names, intention));
}
