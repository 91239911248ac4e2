import { lowest } from '#shared/lists.ts';
import type { Board, Survivor } from '../board.ts';
import { playerAt, survivorsOf } from '../figures.ts';
import { fuelHeld } from '../missions/goals.ts';
import type { Resource } from '../vocabulary.ts';
import { RESOURCES } from '../vocabulary.ts';

/** The Rations that a player likes to have for each Survivor. */
const LARDER = 1.5;

/** What one more of a resource is worth to a player, in points. */
export function worthOf(board: Board, seat: number, resource: Resource): number {
  const { depot } = playerAt(board, seat);
  const [mouths, base] = [survivorsOf(board, seat).length, board.mode === 'versus' ? 1 : 0.1];
  switch (resource) {
    case 'rations':
      return (
        base + (depot.rations < Math.max(2, mouths) * LARDER && board.round < board.rounds ? 1 : 0)
      );
    case 'fuel':
      return base + (board.mission === 'convoy' && fuelHeld(board) < board.quota + 3 ? 2.5 : 0);
    case 'ammo':
      return base + (depot.ammo < 3 ? 0.2 : 0.05);
    case 'material':
      return base + (depot.material < 2 ? 0.3 : 0);
    case 'munitions':
      return base;
  }
}

export function mostWanted(board: Board, seat: number): Resource {
  return lowest(RESOURCES, (resource) => -worthOf(board, seat, resource)) ?? 'rations';
}

/** The Survivor that a player would miss least. */
export function leastMissed(survivors: readonly Survivor[]): Survivor | undefined {
  return lowest(
    survivors,
    ({ bitten, prone, detected }) => -Number(bitten) * 4 - Number(prone) * 2 - Number(detected),
  );
}
