import type { Board, Human, Zombie } from '../board.ts';
import type { Step } from '../commands.ts';
import { humanAt } from '../figures.ts';
import { DIRECTIONS, type Direction, type Pose, turnsBetween } from '../map/grid.ts';
import { isBarricaded, isGround, reached } from '../map/house.ts';
import { isBlockedFor, linkOf, type Stride, turned } from '../map/steps.ts';
import type { Terrain } from '../map/walks.ts';
import { allPrey, walkBetween, walkToNearest } from '../map/walks.ts';
import { CLOSE_WALK, CROWD } from '../numbers.ts';
import type { RefusalCode } from '../refusals.ts';
import { groupOf, isBesieging } from './groups.ts';
import { openTerrainFor, roundBarricades } from './pursuit.ts';

/** ZP-40 */
export function victimOf(board: Board, { square, facing }: Pose): Human | undefined {
  return humanAt(board, reached(board, square, facing));
}

/** ZP-38, ZP-39 and ZP-42. */
export function shamble(
  board: Board,
  zombie: Zombie,
  step: 'forward' | 'cellar',
): Stride | RefusalCode {
  const link = linkOf(board, zombie, step);
  if (typeof link === 'string') return link;
  const { to, opening } = link;
  if (!isGround(board, to)) return 'obstacleInTheWay';
  const breaks = isBarricaded(board, opening) ? opening?.id : undefined;
  if (breaks) {
    if (board.epilogue?.seal.includes(breaks)) return 'sealedIn';
    if (humanAt(board, to)) return 'barricadeHeld';
    if (groupOf(board, zombie).length < CROWD) return 'tooFewToBreak';
  }
  if (isBlockedFor(board, zombie, to)) return 'figureInTheWay';
  if (board.flares[to]) return 'flareInTheWay';
  const isNearerIn = (terrain: Terrain | undefined): boolean =>
    terrain !== undefined &&
    allPrey(board).some(
      ({ square }) =>
        walkBetween(terrain, to, square) < walkBetween(terrain, zombie.square, square),
    );
  // The walk may go through the barricades, round them, or through just those that can be broken.
  const approaches =
    isNearerIn(board) ||
    isNearerIn(roundBarricades(board)) ||
    isNearerIn(openTerrainFor(board, zombie));
  const after = { ...board, barricades: board.barricades.filter((id) => id !== breaks) };
  if (!approaches && !isBesieging(after, { id: zombie.id, square: to })) return 'mustApproach';
  return { square: to, facing: zombie.facing, cost: 1, breaks };
}

export function canShamble(board: Board, zombie: Zombie, step: 'forward' | 'cellar'): boolean {
  return typeof shamble(board, zombie, step) !== 'string';
}

/** The facings in which it could bite, or step legally. */
export function usefulFacings(board: Board, zombie: Zombie): Direction[] {
  return DIRECTIONS.filter((facing) => {
    const faced = { ...zombie, facing };
    return victimOf(board, faced) || canShamble(board, faced, 'forward');
  });
}

/** ZP-42: whether it may not idle. */
export function mustAct(board: Board, zombie: Zombie): boolean {
  if (zombie.points === 0) return false;
  if (walkToNearest(board, zombie.square, allPrey(board)) > CLOSE_WALK) return false;
  if (isBesieging(board, zombie)) return false;
  return canShamble(board, zombie, 'cellar') || usefulFacings(board, zombie).length > 0;
}

/** ZP-38 and ZP-42: the zombie that has begun, while no other may. */
export function unfinishedZombie(board: Board): Zombie | undefined {
  const begun = board.zombies[board.acting ?? ''];
  return begun && mustAct(board, begun) ? begun : undefined;
}

export function zombieStride(board: Board, zombie: Zombie, step: Step): Stride | RefusalCode {
  if (step === 'forward' || step === 'cellar') return shamble(board, zombie, step);
  if (step !== 'left' && step !== 'right') return 'zombiesGoForward';
  const stride = turned(zombie, step);
  // Turning on the spot for nothing, or to and fro, would be a way to lie in wait.
  const helps = (facing: Direction): boolean =>
    turnsBetween(stride.facing, facing) < turnsBetween(zombie.facing, facing);
  const turnsBack = zombie.lastStep === (step === 'left' ? 'right' : 'left');
  const idles = mustAct(board, zombie) && (turnsBack || !usefulFacings(board, zombie).some(helps));
  return idles ? 'mustTurnToPrey' : stride;
}
