import type { Activation, Board, Pocket, Survivor } from '../board.ts';
import { areRivals } from '../figures.ts';
import { blockerBetween } from '../map/sight.ts';
import { isBuilding } from '../map/town.ts';

/** The one that a Survivor is in, or would begin by acting now. */
export function activationOf(board: Board, survivor: Survivor): Activation {
  if (board.activation?.survivor === survivor.id) return board.activation;
  const isUnseen = ({ seat, tile }: Survivor): boolean =>
    areRivals(board, seat, survivor.seat) &&
    !isBuilding(board.town, tile) &&
    blockerBetween(board, survivor.tile, tile) !== undefined;
  return {
    survivor: survivor.id,
    moved: 0,
    attacks: survivor.card.skill === 'secondAttack' ? 2 : 1,
    exposed: false,
    settled: false,
    driving: 0,
    unseen: board.survivors.filter(isUnseen).map(({ id }) => id),
  };
}

/** The full pockets that a Survivor could scrounge from where it is. */
export function pocketsAt({ pockets }: Board, tile: number): Pocket[] {
  return pockets.filter(({ building, chits }) => building === tile && chits.length > 0);
}

export function hasLoot(board: Board, tile: number): boolean {
  return pocketsAt(board, tile).length > 0 || board.cargo.some((marker) => marker.tile === tile);
}
