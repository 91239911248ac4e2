import { refusalText } from '#client/kit/commands/refusals.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { isHuman } from '#shared/games/zombie-plague/figures.ts';
import { whyIllegalPlace } from '#shared/games/zombie-plague/legality.ts';
import { DIRECTIONS, OPPOSITE, type Square } from '#shared/games/zombie-plague/map/grid.ts';
import { edgeOf, suggestedPlace } from '#shared/games/zombie-plague/map/placing.ts';
import { distinct, required } from '#shared/lists.ts';
import type { Model } from '../model.ts';
import { humanPlans } from './human-plans.ts';
import type { Plans, Spot } from './plan.ts';
import { steeringOf } from './steering.ts';
import { planWords } from './words.ts';
import { zombiePlans } from './zombie-plans.ts';

export function isPlacing({ phase }: Board): boolean {
  return phase === 'arriving' || phase === 'spawning';
}

function placings(board: Board, square: Square): Plans {
  const objection = whyIllegalPlace(board, square);
  if (objection) return refusalText(objection);
  const edge = required(edgeOf(board, square), 'edge');
  const suggested = suggestedPlace(board);
  const first = suggested.square === square ? suggested.facing : OPPOSITE[edge];
  return distinct([first, ...DIRECTIONS]).map((facing) => ({
    kind: 'placing',
    pose: { square, facing },
  }));
}

/** What a tap there would set about. With nothing to steer, there are no plans and no reason. */
export function plansFor(model: Model, spot: Spot): Plans {
  const [board, figure, routes] = [
    model.board.value,
    steeringOf(model).figure.value,
    steeringOf(model).routes.value,
  ];
  if (model.isMoving.value && isPlacing(board)) return placings(board, spot);
  if (!figure) return [];
  if (!isHuman(figure)) return zombiePlans(board, figure, routes, spot);
  const walker = { board, human: figure };
  const direct = humanPlans({ ...walker, routes }, spot);
  if (typeof direct === 'string' || direct[0]?.turns === 1) return direct;
  // Waiting for another human to move on often beats a walk round the house.
  const afterWaiting = humanPlans({ ...walker, routes: steeringOf(model).laterRoutes.value }, spot);
  if (typeof afterWaiting === 'string' || !afterWaiting[0]) return planWords.noWay;
  return direct[0] && direct[0].turns <= afterWaiting[0].turns ? direct : afterWaiting;
}
