import type { Activation, Board, Survivor } from '../board.ts';
import { survivorsAt, vehicleAt, zombiesAt } from '../figures.ts';
import { isBuilding } from '../map/town.ts';
import { DIE } from '../vocabulary.ts';

/** The chance of rolling at least this on the die. */
export function chanceOf(needed: number): number {
  return Math.min(1, Math.max(0, (DIE + 1 - needed) / DIE));
}

export function neededOn(row: readonly number[], moved: number): number {
  return row[Math.min(moved, row.length - 1)] ?? 0;
}

/** How an activation would close: a status that is certain, or the roll that keeps it undetected. */
export function closingOf(
  board: Board,
  survivor: Survivor,
  { exposed, settled, moved }: Activation,
): boolean | number {
  const { id, tile, detected, card } = survivor;
  // NV-28
  if (
    exposed ||
    vehicleAt(board, tile) ||
    (detected && zombiesAt(board, tile).length > 0) ||
    survivorsAt(board, tile).some((other) => other.id !== id && other.detected)
  )
    return true;
  // NV-27
  const isIndoors = isBuilding(board.town, tile);
  if (settled || (isIndoors && !detected)) return detected;
  return neededOn(detected && !isIndoors ? card.bottom : card.top, moved);
}

export function chanceDetected(board: Board, survivor: Survivor, activation: Activation): number {
  const closing = closingOf(board, survivor, activation);
  return typeof closing === 'number' ? 1 - chanceOf(closing) : Number(closing);
}
