import type { Board, Figure, Human, Refuge } from '#shared/games/zombie-plague/board.ts';
import { aimOf, usualMode } from '#shared/games/zombie-plague/combat/aim.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { areKeysFound, figureAt, isHuman } from '#shared/games/zombie-plague/figures.ts';
import type { HumanAction } from '#shared/games/zombie-plague/humans/action-legality.ts';
import {
  facedOpenings,
  facedSearchSquare,
  pointsEachTurn,
  tradePartners,
  unbarricadeCost,
} from '#shared/games/zombie-plague/humans/actions.ts';
import type { Square } from '#shared/games/zombie-plague/map/grid.ts';
import {
  isBarricaded,
  isGround,
  type Opening,
  openingsOf,
  searchSquares,
} from '#shared/games/zombie-plague/map/house.ts';
import type { Route } from '#shared/games/zombie-plague/map/routes.ts';
import { isBlockedFor } from '#shared/games/zombie-plague/map/steps.ts';
import { ZOMBIE_PLAGUE_REFUSALS } from '#shared/games/zombie-plague/refusals.ts';
import { isInside, refugesOf } from '#shared/games/zombie-plague/turn/refuges.ts';
import { count, distinct } from '#shared/lists.ts';
import { nearestSiege } from '../goals/goals.ts';
import { type Spot, type Walk, walkOf } from './plan.ts';
import { planWords } from './words.ts';

interface Walker {
  board: Board;
  human: Human;
  /** The cheapest first. */
  routes: Route[];
}

function walkBy({ board, human }: Walker, route: Route, deed?: HumanAction): Walk {
  const waitsAt = route.strides.findIndex(({ square }) => isBlockedFor(board, human, square));
  return walkOf(human, route, deed, waitsAt);
}

/** The cheapest walk after which a deed can be done, if there is one. */
function cheapest(walker: Walker, deed: HumanAction, suits: (there: Human) => unknown): Walk[] {
  const { human, routes } = walker;
  const route = routes.find(({ square, facing }) => suits({ ...human, square, facing }));
  return route ? [walkBy(walker, route, deed)] : [];
}

function atOpening(walker: Walker, opening: Opening): Walk[] | string {
  const { board, human } = walker;
  const stands = isBarricaded(board, opening);
  if (board.epilogue?.seal.includes(opening.id)) return ZOMBIE_PLAGUE_REFUSALS.sealedIn;
  if (stands && unbarricadeCost(human) > Math.max(human.points, pointsEachTurn(human)))
    return planWords.tooWeak(unbarricadeCost(human));
  const deed: HumanAction = { type: stands ? 'unbarricade' : 'barricade', opening: opening.id };
  const fromSide = (side: Square): Walk[] =>
    cheapest(walker, deed, (there) => {
      return (
        there.square === side && facedOpenings(board, there).some(({ id }) => id === opening.id)
      );
    });
  // Nobody means to shut themselves out, even where that is the shorter way.
  const refuges: Refuge[] = ['house', 'cellar', nearestSiege(board, refugesOf(board)).refuge];
  const sealed = refuges.filter((one) => opening.squares.some((side) => isInside(one, side)));
  const shutsOut = ({ route }: Walk): number =>
    stands ? 0 : count(sealed, (refuge) => !isInside(refuge, route.square));
  return opening.squares
    .flatMap(fromSide)
    .sort((one, other) => shutsOut(one) - shutsOut(other) || one.cost - other.cost);
}

function atFigure(walker: Walker, target: Figure): Walk[] {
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
  const trade: HumanAction = { type: 'trade', partner: target.id, cards: [] };
  const isBeside = (there: Human): boolean => tradePartners(board, there).some(isTarget);
  return [...attacks, ...cheapest(walker, trade, isBeside)];
}

function atCar(walker: Walker): Walk[] | string {
  const { board, human, routes } = walker;
  if (!areKeysFound(board)) return ZOMBIE_PLAGUE_REFUSALS.carLocked;
  const route = routes.find(({ square }) => square === CAR);
  const deed = human.square === CAR ? ({ type: 'startEngine' } as const) : undefined;
  return route ? [walkBy(walker, route, deed)] : [];
}

export function humanPlans(walker: Walker, spot: Spot): Walk[] | string {
  const { board, human, routes } = walker;
  const opening = openingsOf(board).find(({ id }) => id === spot);
  if (opening) return atOpening(walker, opening);
  if (searchSquares(board).includes(spot)) {
    if (human.searched.includes(spot)) return ZOMBIE_PLAGUE_REFUSALS.searchedBefore;
    return cheapest(
      walker,
      { type: 'search' },
      (there) => facedSearchSquare(board, there) === spot,
    );
  }
  if (spot === CAR) return atCar(walker);
  if (!isGround(board, spot)) return ZOMBIE_PLAGUE_REFUSALS.obstacleInTheWay;
  const standing = figureAt(board, spot);
  if (standing && standing.id !== human.id) return atFigure(walker, standing);
  return routes
    .filter(({ square, cost }) => square === spot && cost > 0)
    .map((route) => walkBy(walker, route));
}
