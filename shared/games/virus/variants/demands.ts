import type { Board, Hero } from '../board.ts';
import { heroesInside } from '../map/occupants.ts';
import type { Demand, PieceKind } from '../vocabulary.ts';

const DEMANDS: readonly Demand[] = ['captive', 'saveTheChild', 'reboot'];

export function demandsOf(board: Board): Demand[] {
  return DEMANDS.filter((demand) => board.demands[demand]);
}

export function openDemands(board: Board): Demand[] {
  return DEMANDS.filter((demand) => board.demands[demand]?.state === 'open');
}

/** VV-15, VV-17: the demands that this hero meets by getting out. */
export function demandsMetBy({ captive, child }: Board, seat: number): Demand[] {
  return [
    ...(captive === seat ? (['captive'] as const) : []),
    ...(child?.follows === seat ? (['saveTheChild'] as const) : []),
  ];
}

/** VV-14: what shutting the Computer down uses up, one of each. */
export const COMPUTER_GOODS = ['book', 'explosive'] as const;

export function canShutDown({ stock }: Hero): boolean {
  return COMPUTER_GOODS.every((good) => stock[good] > 0);
}

/** How many of these the hero can use up and still have one for the Computer. */
export function spareOf(board: Board, hero: Hero, kind: PieceKind): number {
  const isNeeded =
    board.demands.reboot?.state === 'open' &&
    COMPUTER_GOODS.some((good) => good === kind) &&
    (canShutDown(hero) || !heroesInside(board).some(canShutDown));
  return Math.max(0, hero.stock[kind] - Number(isNeeded));
}

/** If this hero left, nobody inside would hold what the Computer takes. */
export function aloneCanShutDown(board: Board, hero: Hero): boolean {
  const able = heroesInside(board).filter(canShutDown);
  return board.demands.reboot?.state === 'open' && able.length === 1 && able[0]?.seat === hero.seat;
}
