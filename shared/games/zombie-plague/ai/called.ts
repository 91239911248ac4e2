import { lowest } from '#shared/lists.ts';
import type { Board, Human } from '../board.ts';
import { CAR } from '../content/map.ts';
import { cardOf, livingHumans, survivingSeats } from '../figures.ts';
import { standingCalls } from '../humans/calls.ts';
import type { Square } from '../map/grid.ts';
import { walkBetween } from '../map/walks.ts';
import { refugesOf, siegeOf } from '../turn/refuges.ts';
import type { Plan } from './plan.ts';
import { priceOf } from './plan.ts';

// How bots act on what the people on their side call out.

/** Nothing that the zombie side says is heeded, and in the epilogue nobody is a friend. */
function heeded(board: Board) {
  const friends = board.epilogue ? [] : survivingSeats(board);
  return standingCalls(board).filter(({ seat }) => friends.includes(seat));
}

/** The way to win that was last called for, if it is open. */
export function planCalled(board: Board): Plan | undefined {
  const hasKeys = livingHumans(board).some((human) => cardOf(human, 'carKeys'));
  const refuges = refugesOf(board);
  const plans = heeded(board).map(({ call }): Plan | false => {
    if (call === 'car') return hasKeys && 'car';
    if (call === 'cellar') return refuges.includes('cellar') && siegeOf(board, 'cellar');
    const upstairs = refuges.filter((one) => one !== 'cellar').map((one) => siegeOf(board, one));
    return call === 'seal' && (lowest(upstairs, (siege) => priceOf(board, siege)) ?? false);
  });
  return plans.findLast(Boolean) || undefined;
}

export function isAskedToWait(board: Board): boolean {
  return heeded(board).some(({ call }) => call === 'wait');
}

/** The square that was pointed at, or from which help was called, if this human is the nearest to it. */
export function squareCalledTo(board: Board, human: Human): Square | undefined {
  const call = heeded(board).findLast((one) => one.call === 'here' || one.call === 'help');
  const humans = livingHumans(board).filter(({ square }) => square !== CAR);
  const threat = ({ square }: Human): number =>
    Math.min(...Object.values(board.zombies).map((one) => walkBetween(board, square, one.square)));
  const square =
    call?.square ??
    lowest(
      humans.filter(({ seat }) => seat === call?.seat),
      threat,
    )?.square;
  if (!square) return undefined;
  const helpers = humans.filter(({ seat }) => seat !== call?.seat);
  const nearest = lowest(helpers, (one) => walkBetween(board, one.square, square));
  return nearest?.id === human.id ? square : undefined;
}
