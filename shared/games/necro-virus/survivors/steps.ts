import { sum } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import type { Activation, Board, Survivor, Zombie } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { survivorNamed, survivorsAt, vehicleAt, zombiesAt } from '../figures.ts';
import { stepsFrom } from '../map/town.ts';
import { walkBetween } from '../map/walks.ts';
import { ensure, refusal } from '../refusals.ts';
import { COSTS } from '../vocabulary.ts';
import { activationOf } from './activation.ts';

export const sneakCost = ({ card }: Survivor): number =>
  card.skill === 'lightStep' ? COSTS.move : COSTS.sneak;

/** The standing zombies that a detected Survivor must get past to leave a tile (NV-30). */
export function hindrancesAt(board: Board, { detected }: Survivor, tile: number): Zombie[] {
  return detected ? zombiesAt(board, tile).filter(({ prone }) => !prone) : [];
}

/** The Survivors that could stay behind on a tile for a leaver (NV-31). */
export function companionsAt(board: Board, { id, seat }: Survivor, tile: number): Survivor[] {
  return survivorsAt(board, tile).filter((one) => one.id !== id && one.seat === seat);
}

/** The zombies that would attack a leaver. Unless they have been shared out, it is taken to get all. */
export function pursuersAt(board: Board, survivor: Survivor, tile: number): Zombie[] {
  if (companionsAt(board, survivor, tile).some(({ stays }) => stays)) return [];
  const shares = board.shares.filter((share) => share.tile === tile);
  return hindrancesAt(board, survivor, tile).filter(
    ({ id }) =>
      shares.length === 0 ||
      shares.some((share) => share.zombie === id && share.survivor === survivor.id),
  );
}

export function shortens(board: Board, from: number, to: number, rival: Survivor): boolean {
  return walkBetween(board, to, rival.tile) < walkBetween(board, from, rival.tile);
}

/** NV-21 and NV-24. `moved` counts the steps before this one. */
export function whyCannotStep(
  board: Board,
  { declared, route }: Activation,
  moved: number,
  from: number,
  to: number,
): Refusal | undefined {
  if (!stepsFrom(board.town, from).includes(to) || vehicleAt(board, to)) return refusal('noWay');
  const rival = route && survivorNamed(board, declared);
  if (!rival) return undefined;
  const isNearer = shortens(board, from, to, rival);
  return route === 'short'
    ? ensure(isNearer, 'mustGoShort')
    : ensure(moved > 0 || !isNearer, 'mustGoLong');
}

export function whyCannotMove(
  board: Board,
  survivor: Survivor,
  { path, sneak = [] }: CommandOf<'move'>,
): Refusal | undefined {
  if (vehicleAt(board, survivor.tile)) return refusal('isRiding');
  const activation = activationOf(board, survivor);
  for (const [at, to] of path.entries()) {
    const found = whyCannotStep(
      board,
      activation,
      activation.moved + at,
      path[at - 1] ?? survivor.tile,
      to,
    );
    if (found) return found;
  }
  const canSneak = (tile: number): boolean =>
    !survivor.detected && path.includes(tile) && zombiesAt(board, tile).length > 0;
  const cost = sum(path, (tile) => (sneak.includes(tile) ? sneakCost(survivor) : COSTS.move));
  return (
    ensure(sneak.every(canSneak), 'cannotSneak') ?? ensure(cost <= survivor.points, 'tooFewPoints')
  );
}
