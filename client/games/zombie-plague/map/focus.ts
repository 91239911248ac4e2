import type { Bounds, Point } from '#client/map/camera.ts';
import { ROOMS } from '#shared/games/zombie-plague/content/map.ts';
import { suggestHorde } from '#shared/games/zombie-plague/horde/suggestion.ts';
import type { Square } from '#shared/games/zombie-plague/map/grid.ts';
import { roomAt } from '#shared/games/zombie-plague/map/house.ts';
import { suggestedPlace } from '#shared/games/zombie-plague/map/placing.ts';
import { areaOf, centreOf, SQUARE } from '../art/geometry.ts';
import { selectionOf } from '../controls/selection.ts';
import { playheadOf, shownBoardOf } from '../effects/playhead.ts';
import type { Model } from '../model.ts';
import { steeringOf } from '../plans/steering.ts';
import { isHordeTurn } from '../turn/turns.ts';

/** Enough to show whom a zombie could bite, and some of the edge beside a spawn. */
const AROUND_ZOMBIES = 2 * SQUARE;

/** Where the action is. The camera frames it anew when `of` changes. */
export interface Focus {
  of: string;
  point?: Point;
  /** It is to be tapped again, and so must not move while it is in sight. */
  holdsStill?: boolean;
}

/** The cellar is small, and is shown whole. */
function focusOn(of: string, square: Square | undefined): Focus {
  if (square === undefined) return { of };
  if (roomAt(square) === 'cellar') return { of: `${of} below`, point: areaOf(ROOMS.cellar) };
  return { of, point: centreOf(square) };
}

export function focusOf(model: Model): Focus {
  const board = shownBoardOf(model).value;
  const { phase, acting = '', prompt, humans } = board;
  const [steered, plan] = [steeringOf(model).figure.value, selectionOf(model).plan.value];
  if (prompt && playheadOf(model).caughtUp.value)
    return focusOn(prompt.human, humans[prompt.human]?.square);
  if (phase === 'humans') return focusOn(acting, humans[acting]?.square);
  const horde = `horde ${model.board.value.zombiesMade}`;
  if (plan?.kind === 'placing')
    return {
      ...focusOn(phase === 'arriving' ? 'edge' : horde, plan.pose.square),
      holdsStill: true,
    };
  if (phase === 'arriving' && model.isMoving.value)
    return { ...focusOn('edge', suggestedPlace(board).square), holdsStill: true };
  const zombie = steered && board.zombies[steered.id];
  if (zombie) return focusOn(zombie.id, zombie.square);
  return { of: isHordeTurn(board) ? horde : 'all' };
}

/** In their turn: where the zombies are seen, and where they have gone or are suggested to go. */
export function boundsOfHorde(model: Model): Bounds | undefined {
  const { board, isMoving } = model;
  const [shown, now] = [shownBoardOf(model).value, board.value];
  if (!isHordeTurn(shown) || shown.round === 0) return undefined;
  const intentions = isMoving.value && isHordeTurn(now) ? suggestHorde(now) : [];
  const points = [
    ...Object.values(shown.zombies),
    ...Object.values(now.zombies),
    ...intentions.flatMap(({ path }) => path),
  ].map(({ square }) => centreOf(square));
  if (points.length === 0) return undefined;
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - AROUND_ZOMBIES,
    top: Math.min(...ys) - AROUND_ZOMBIES,
    right: Math.max(...xs) + AROUND_ZOMBIES,
    bottom: Math.max(...ys) + AROUND_ZOMBIES,
  };
}
