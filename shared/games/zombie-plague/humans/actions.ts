import type { Board, Human } from '../board.ts';
import { PRINTED } from '../content/cards.ts';
import { CAR } from '../content/map.ts';
import { cardOf, isFree, livingHumans } from '../figures.ts';
import type { Pose, Square } from '../map/grid.ts';
import {
  adjoining,
  cellarLink,
  linkToward,
  type Opening,
  reached,
  searchSquares,
} from '../map/house.ts';
import { ENGINE_ROLL, HUMAN_POINTS, UNBARRICADE_COST } from '../numbers.ts';

// What a human could do from where it stands, apart from moving and attacking.

/** ZP-15 */
export function pointsEachTurn(human: Human): number {
  const shoes = cardOf(human, 'runningShoes') ? PRINTED.runningShoesPoints : 0;
  return HUMAN_POINTS - human.wounds + shoes;
}

/** ZP-19. A figure on either of its squares faces the cellar door too (ZP-48). */
export function facedOpenings(board: Board, { square, facing }: Pose): Opening[] {
  return [linkToward(square, facing), cellarLink(board, square)].flatMap(
    (link) => link?.opening ?? [],
  );
}

/** ZP-20 */
export function unbarricadeCost(human: Human): number {
  return cardOf(human, 'clawHammer') ? PRINTED.clawHammerCost : UNBARRICADE_COST;
}

/** ZP-21. No search passes a door or a window (ZP-3). */
export function facedSearchSquare(board: Board, { square, facing }: Pose): Square | undefined {
  const link = square === CAR ? undefined : linkToward(square, facing);
  return link && !link.opening && searchSquares(board).includes(link.to) ? link.to : undefined;
}

/** ZP-24. Riders trade only with each other (ZP-44). */
export function tradePartners(board: Board, { id, square }: Human): Human[] {
  const near = square === CAR ? [CAR] : adjoining(board, square).filter((one) => one !== CAR);
  return livingHumans(board).filter((other) => other.id !== id && near.includes(other.square));
}

/** Where this human would put a flare. */
export function flareSquare(board: Board, { square, facing }: Pose): Square | undefined {
  const ahead = square === CAR ? undefined : reached(board, square, facing);
  return ahead && isFree(board, ahead) && !board.flares[ahead] ? ahead : undefined;
}

/** ZP-43: the least roll that starts the engine. Any rider's cables help. */
export function engineRoll(board: Board): number {
  const hasCables = livingHumans(board).some((human) => cardOf(human, 'jumperCables'));
  return hasCables ? PRINTED.jumperCablesRoll : ENGINE_ROLL;
}
