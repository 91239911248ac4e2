import type { Board, Zombie } from '#shared/zombie-plague/board.ts';
import { DIRECTIONS, type Square, turnsBetween } from '#shared/zombie-plague/grid.ts';
import { zombiePoints } from '#shared/zombie-plague/horde/turn.ts';
import { isGround, reached } from '#shared/zombie-plague/house.ts';

/** A zombie that is one point short of a bite is not harmless: it will be at one's heels. */
const NEAR_MISS = 0.15;

/** By square, the bites that a human standing there could suffer in the next zombie turn. */
export type Threat = Map<Square, number>;

export function threatOf(board: Board, zombie: Zombie): Threat {
  const threat: Threat = new Map();
  const spread = ({ square, facing }: Pick<Zombie, 'square' | 'facing'>, points: number): void => {
    for (const direction of DIRECTIONS) {
      const [next, left] = [
        reached(board, square, direction),
        points - turnsBetween(facing, direction),
      ];
      if (!next || left < 0 || !isGround(board, next)) continue;
      threat.set(next, Math.max(threat.get(next) ?? 0, left || NEAR_MISS));
      if (left > 0 && !board.flares[next]) spread({ square: next, facing: direction }, left - 1);
    }
  };
  const isFrozen = board.epilogue && zombie.seat === undefined;
  if (!isFrozen) spread(zombie, zombiePoints(board));
  return threat;
}
