import { required } from '#shared/lists.ts';
import type { Board, Zombie } from '../board.ts';
import { figureNamed } from '../figures.ts';
import type { Pose } from '../map/grid.ts';
import { edgeOf, placesOnEdge, suggestedPlace } from '../map/placing.ts';
import { nextAction, nextZombie } from './automatic.ts';
import { newZombie, zombiePoints } from './turn.ts';
import { mustAct, victimOf, zombieStride } from './zombie-steps.ts';

export interface Intention {
  zombie: string;
  /** It has yet to be placed, at the start of its path. */
  spawns: boolean;
  path: Pose[];
  /** The human, once for each bite. */
  bites: string[];
  /** The openings whose barricades it goes through. */
  breaks: string[];
}

function withZombie(board: Board, zombie: Zombie): Board {
  return { ...board, zombies: { ...board.zombies, [zombie.id]: zombie } };
}

function afterSpawning(before: Board): Board {
  let board = before;
  for (let left = board.zombiesToPlace; left > 0 && placesOnEdge(board).length > 0; left--) {
    const place = suggestedPlace(board);
    board = {
      ...withZombie(board, newZombie(board, place)),
      zombiesMade: board.zombiesMade + 1,
      edges: [required(edgeOf(board, place.square), 'edge')],
    };
  }
  const points = board.round > 0 ? zombiePoints(board) : 0;
  const horde = Object.values(board.zombies).filter(({ seat }) => seat === undefined);
  const woken = horde.map((zombie) => ({ ...zombie, points, lastStep: undefined }));
  return woken.reduce(withZombie, board);
}

/** A zombie that was moved by hand stays where it was put, unless it may not idle. */
export function leftByHand(board: Board): Zombie | undefined {
  const zombie = figureNamed(board.zombies, board.acting);
  const hasActed = zombie !== undefined && zombie.points < zombiePoints(board);
  return hasActed && !mustAct(board, zombie) ? zombie : undefined;
}

/** What `acceptHorde` will do, until a bite hits or the car is overrun and the zombies think again. */
export function suggestHorde(now: Board): Intention[] {
  const left = leftByHand(now);
  let board = now.phase === 'spawning' ? afterSpawning(now) : now;
  if (left) board = withZombie(board, { ...left, points: 0 });
  const intentions = new Map(
    Object.values(board.zombies).map(({ id, square, facing }): [string, Intention] => [
      id,
      { zombie: id, spawns: !now.zombies[id], path: [{ square, facing }], bites: [], breaks: [] },
    ]),
  );

  for (let zombie = nextZombie(board); zombie; zombie = nextZombie(board)) {
    const { path, bites, breaks } = required(intentions.get(zombie.id), 'intention');
    const action = nextAction(board, zombie);
    if (action === 'bite') bites.push(required(victimOf(board, zombie), 'victim').id);
    else if (action !== 'hold') {
      const stride = zombieStride(board, zombie, action);
      if (typeof stride === 'string') throw new Error(`${zombie.id} ${action}: ${stride}`);
      path.push({ square: stride.square, facing: stride.facing });
      if (stride.breaks) breaks.push(stride.breaks);
    }
    const points = action === 'hold' ? 0 : zombie.points - 1;
    const lastStep = action === 'hold' || action === 'bite' ? undefined : action;
    board = {
      ...withZombie(board, { ...zombie, ...path.at(-1), points, lastStep }),
      acting: zombie.id,
      barricades: board.barricades.filter((id) => !breaks.includes(id)),
    };
  }
  return [...intentions.values()].filter(
    ({ spawns, path, bites }) => spawns || path.length > 1 || bites.length > 0,
  );
}
