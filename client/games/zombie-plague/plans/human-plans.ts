import { words } from '#client/wording/zombie-plague.ts';
import { count, distinct } from '#shared/lists.ts';
import { aimOf, usualMode } from '#shared/zombie-plague/aim.ts';
import type { Board, Figure, Human, Refuge } from '#shared/zombie-plague/board.ts';
import { CAR } from '#shared/zombie-plague/content/map.ts';
import {
  facedOpenings,
  facedSearchSquare,
  pointsEachTurn,
  tradePartners,
  unbarricadeCost,
} from '#shared/zombie-plague/deeds.ts';
import { areKeysFound, figureAt, isHuman } from '#shared/zombie-plague/figures.ts';
import type { Square } from '#shared/zombie-plague/grid.ts';
import {
  isBarricaded,
  isGround,
  type Opening,
  openingsOf,
  searchSquares,
} from '#shared/zombie-plague/house.ts';
import type { Deed } from '#shared/zombie-plague/legality/humans.ts';
import { isInside, refugesOf } from '#shared/zombie-plague/refuges.ts';
import type { Route } from '#shared/zombie-plague/routes.ts';
import { isBlockedFor } from '#shared/zombie-plague/steps.ts';
import { nearestSiege } from '../goals.ts';
import { type Errand, errandOf, type Spot } from './plan.ts';

interface Walker {
  board: Board;
  human: Human;
  /** The cheapest first. */
  routes: Route[];
}

function errandBy({ board, human }: Walker, route: Route, deed?: Deed): Errand {
  const waitsAt = route.strides.findIndex(({ square }) => isBlockedFor(board, human, square));
  return errandOf(human, route, deed, waitsAt);
}

/** The cheapest walk after which a deed can be done, if there is one. */
function cheapest(walker: Walker, deed: Deed, suits: (there: Human) => unknown): Errand[] {
  const { human, routes } = walker;
  const route = routes.find(({ square, facing }) => suits({ ...human, square, facing }));
  return route ? [errandBy(walker, route, deed)] : [];
}

function atOpening(walker: Walker, opening: Opening): Errand[] | string {
  const { board, human } = walker;
  const stands = isBarricaded(board, opening);
  if (board.epilogue?.seal.includes(opening.id)) return words.refusals.sealedIn;
  if (stands && unbarricadeCost(human) > Math.max(human.points, pointsEachTurn(human)))
    return words.plans.tooWeak(unbarricadeCost(human));
  const deed: Deed = { type: stands ? 'unbarricade' : 'barricade', opening: opening.id };
  const fromSide = (side: Square): Errand[] =>
    cheapest(walker, deed, (there) => {
      return (
        there.square === side && facedOpenings(board, there).some(({ id }) => id === opening.id)
      );
    });
  // Nobody means to shut themselves out, even where that is the shorter way.
  const refuges: Refuge[] = ['house', 'cellar', nearestSiege(board, refugesOf(board)).refuge];
  const sealed = refuges.filter((one) => opening.squares.some((side) => isInside(one, side)));
  const shutsOut = ({ route }: Errand): number =>
    stands ? 0 : count(sealed, (refuge) => !isInside(refuge, route.square));
  return opening.squares
    .flatMap(fromSide)
    .sort((one, other) => shutsOut(one) - shutsOut(other) || one.cost - other.cost);
}

function atFigure(walker: Walker, target: Figure): Errand[] {
  const { board, human } = walker;
  const isTarget = ({ id }: Figure): boolean => id === target.id;
  const isFoe = !isHuman(target) || board.epilogue?.feud;
  const attacks = distinct(isFoe ? [usualMode(human), 'unarmed' as const] : []).flatMap((mode) =>
    cheapest(walker, { type: 'attack', mode }, (there) => {
      const { targets, objection } = aimOf(board, there, mode);
      return !objection && targets.some(isTarget);
    }),
  );
  if (!isHuman(target)) return attacks;
  const trade: Deed = { type: 'trade', partner: target.id, cards: [] };
  const isBeside = (there: Human): boolean => tradePartners(board, there).some(isTarget);
  return [...attacks, ...cheapest(walker, trade, isBeside)];
}

function atCar(walker: Walker): Errand[] | string {
  const { board, human, routes } = walker;
  if (!areKeysFound(board)) return words.refusals.carLocked;
  const route = routes.find(({ square }) => square === CAR);
  const deed = human.square === CAR ? ({ type: 'startEngine' } as const) : undefined;
  return route ? [errandBy(walker, route, deed)] : [];
}

export function humanPlans(walker: Walker, spot: Spot): Errand[] | string {
  const { board, human, routes } = walker;
  const opening = openingsOf(board).find(({ id }) => id === spot);
  if (opening) return atOpening(walker, opening);
  if (searchSquares(board).includes(spot)) {
    if (human.searched.includes(spot)) return words.refusals.searchedBefore;
    return cheapest(
      walker,
      { type: 'search' },
      (there) => facedSearchSquare(board, there) === spot,
    );
  }
  if (spot === CAR) return atCar(walker);
  if (!isGround(board, spot)) return words.refusals.obstacleInTheWay;
  const standing = figureAt(board, spot);
  if (standing && standing.id !== human.id) return atFigure(walker, standing);
  return routes
    .filter(({ square, cost }) => square === spot && cost > 0)
    .map((route) => errandBy(walker, route));
}
