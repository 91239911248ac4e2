import { sum } from '#shared/lists.ts';
import type { Board, Survivor, Zombie } from '../board.ts';
import { playerAt, survivorsOf, vehicleAt } from '../figures.ts';
import { distance, isBuilding, isMissionTile } from '../map/town.ts';
import { walksTo } from '../map/walks.ts';
import { SENSING_RANGE } from '../vocabulary.ts';

/** In points: what it costs to be followed by one zombie, and just to be detected. */
const FOLLOWED = 0.25;
const DETECTED = 0.2;
/** What a player's Survivors bring in between them. */
const WORTH_A_ROUND = 3;

/** What one zombie's attack costs on average. A player's last Survivors are the dearest. */
export function harmOf(board: Board, { seat, bitten }: Survivor): number {
  const worth =
    6 +
    ((board.rounds - board.round) * WORTH_A_ROUND) / Math.max(1, survivorsOf(board, seat).length);
  return worth * (bitten ? 0.15 : 0.2) + 0.4;
}

/** What one zombie would cost a detected Survivor on a tile, in this round and the next. */
export function threatOf(board: Board, survivor: Survivor, zombie: Zombie): number {
  const { town } = board;
  const { tile, seat } = survivor;
  if (distance(town, zombie.tile, tile) > SENSING_RANGE) return 0;
  if (zombie.tile === tile) return harmOf(board, survivor) * (zombie.prone ? 0.4 : 1.3);
  if (zombie.prone || vehicleAt(board, zombie.tile) || vehicleAt(board, tile)) return 0;
  if (isMissionTile(town, tile) || walksTo(board, tile, 'zombie')[zombie.tile] !== 1)
    return FOLLOWED;
  return isBuilding(town, tile) && playerAt(board, seat).depot.material > 0
    ? 2 * FOLLOWED
    : harmOf(board, survivor) * 1.3;
}

/** If it is detected. */
export function dangerTo(board: Board, survivor: Survivor): number {
  return DETECTED + sum(board.zombies, (zombie) => threatOf(board, survivor, zombie));
}
