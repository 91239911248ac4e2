import { lowest } from '#shared/lists.ts';
import type { Board, Zombie } from '../board.ts';
import { type Direction, LEFT_OF, turnsBetween } from '../map/grid.ts';
import { CAR_DOORS, type Link } from '../map/house.ts';
import type { Terrain } from '../map/walks.ts';
import { allPrey, FAR, type Prey, walkToNearest } from '../map/walks.ts';
import { crowdAt, groupOf, isBesieging } from './groups.ts';
import { costVia, linksNearer, openTerrainFor, roundBarricades } from './pursuit.ts';
import { canShamble, mustAct, usefulFacings, victimOf, zombieStride } from './zombie-steps.ts';

export type ZombieAction = 'bite' | 'forward' | 'cellar' | 'left' | 'right' | 'hold';

/** Split between both doors, the zombies might never be enough at either. */
function hunted(board: Board): Prey[] {
  const all = allPrey(board);
  if (!all.some(({ inCar }) => inCar)) return all;
  const busiest = lowest(CAR_DOORS, (door) => -crowdAt(board, door)) ?? '';
  if (crowdAt(board, busiest) === 0) return all;
  return all.filter(({ square, inCar }) => !inCar || square === busiest);
}

/** The first link of each route, the cheapest first. None means that it has arrived at the car. */
function routesOf(board: Board, terrain: Terrain, zombie: Zombie): (Link | undefined)[] {
  const routes = hunted(board).flatMap(({ square, inCar }): { link?: Link; cost: number }[] =>
    square === zombie.square
      ? [{ cost: 1 }]
      : linksNearer(terrain, zombie.square, square).map((link) => ({
          link,
          cost: costVia(terrain, zombie.facing, link, square) + Number(inCar),
        })),
  );
  // The sort is stable, so ties stay in acting order, and then north, east, south, west.
  return routes.sort((one, other) => one.cost - other.cost).map(({ link }) => link);
}

function turnToward({ facing }: Zombie, wanted: Direction): ZombieAction | undefined {
  if (facing === wanted) return undefined;
  return LEFT_OF[facing] === wanted ? 'left' : 'right';
}

function follow(zombie: Zombie, direction: Direction | undefined): ZombieAction {
  return direction ? (turnToward(zombie, direction) ?? 'forward') : 'cellar';
}

function preferredAction(board: Board, zombie: Zombie): ZombieAction {
  if (victimOf(board, zombie)) return 'bite';
  const useful = usefulFacings(board, zombie);
  const isOpen = ({ direction }: Link): boolean =>
    direction ? useful.includes(direction) : canShamble(board, zombie, 'cellar');
  const open = openTerrainFor(board, zombie);
  const routes = routesOf(board, open ?? board, zombie);
  const [best] = routes;
  if (best && isOpen(best)) return follow(zombie, best.direction);

  // Its way is shut. In a queue it keeps its place, unless there is someone beside it to bite.
  const isAtCar = groupOf(board, zombie).some((square) => CAR_DOORS.includes(square));
  const queues = (!open || isAtCar) && isBesieging(board, zombie);
  const bites = (link: Link): boolean =>
    link.direction !== undefined &&
    victimOf(board, { ...zombie, facing: link.direction }) !== undefined;
  const other = routes.find((link) => link && isOpen(link) && (!queues || bites(link)));
  if (other) return follow(zombie, other.direction);
  if (mustAct(board, zombie)) {
    return follow(
      zombie,
      lowest(useful, (facing) => turnsBetween(zombie.facing, facing)),
    );
  }
  return (best?.direction && turnToward(zombie, best.direction)) ?? 'hold';
}

/** ZP-54: how a zombie spends its next action point. One turned by hand may not turn back (ZP-42). */
export function nextAction(board: Board, zombie: Zombie): ZombieAction {
  const action = preferredAction(board, zombie);
  if (action !== 'left' && action !== 'right') return action;
  const steps = [action, 'forward', 'cellar', 'left', 'right'] as const;
  return steps.find((step) => typeof zombieStride(board, zombie, step) !== 'string') ?? 'hold';
}

/** ZP-54: the one that has begun goes on, and then the nearest to a human. */
export function nextZombie(board: Board): Zombie | undefined {
  const ready = Object.values(board.zombies).filter(({ points }) => points > 0);
  const [prey, round] = [allPrey(board), roundBarricades(board)];
  // By the way that it will take, so that a column which turns away from a barricade unrolls.
  const walkOf = ({ square }: Zombie): number => {
    const open = walkToNearest(round, square, prey);
    return open < FAR ? open : walkToNearest(board, square, prey);
  };
  return ready.find(({ id }) => id === board.acting) ?? lowest(ready, walkOf);
}
