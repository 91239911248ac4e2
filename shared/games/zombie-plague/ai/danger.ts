import type { Board, Zombie } from '../board.ts';
import { CAR, EDGES } from '../content/map.ts';
import { zombieCap } from '../figures.ts';
import { zombiePoints } from '../horde/turn.ts';
import {
  DIRECTIONS,
  OPPOSITE,
  type Square,
  squareBeyond,
  squaresIn,
  turnsBetween,
} from '../map/grid.ts';
import { isGround, reached } from '../map/house.ts';

/** A zombie that is one point short of a bite is not harmless: it will be at one's heels. */
const NEAR_MISS = 0.15;
/** The bites to expect from new zombies on an edge's row, and on the next two. */
const SPAWN_BITES = [2, 1.2, 0.4];

/** By square, the bites that a human standing there could suffer in the next zombie turn. */
export type Threat = Map<Square, number>;

function threatOf(board: Board, zombie: Zombie): Threat {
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

/** Zombies spawn on a given edge half the time, as near as they can, and act at once. */
function spawnThreat(): Threat {
  const threat: Threat = new Map();
  for (const edge of DIRECTIONS) {
    let row = squaresIn(EDGES[edge]);
    for (const bites of SPAWN_BITES) {
      for (const square of row) threat.set(square, (threat.get(square) ?? 0) + bites);
      row = row.map((square) => squareBeyond(square, OPPOSITE[edge]));
    }
  }
  threat.delete(CAR);
  return threat;
}

const SPAWN_THREAT = spawnThreat();

/** By the zombie's id, and under `spawn` from those that are yet to come. */
export function threatsOn(board: Board): Map<string, Threat> {
  const threats = new Map(
    Object.values(board.zombies).map((one) => [one.id, threatOf(board, one)]),
  );
  const { cap, counted } = zombieCap(board);
  return counted < cap ? threats.set('spawn', SPAWN_THREAT) : threats;
}
