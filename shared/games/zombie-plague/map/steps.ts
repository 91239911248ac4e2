import type { Board, Figure, Human } from '../board.ts';
import type { Step } from '../commands.ts';
import { CAR } from '../content/map.ts';
import { areKeysFound, figureAt } from '../figures.ts';
import { WINDOW_COST } from '../numbers.ts';
import type { RefusalCode } from '../refusals.ts';
import { LEFT_OF, OPPOSITE, type Pose, RIGHT_OF, type Square } from './grid.ts';
import { CAR_DOORS, cellarLink, isBarricaded, isGround, type Link, linkToward } from './house.ts';

/** Where one step or turn leaves a figure. */
export interface Stride extends Pose {
  cost: number;
  /** The barricade that a zombie goes through. */
  breaks?: string;
}

export function turned({ square, facing }: Pose, step: 'left' | 'right'): Stride {
  return { square, facing: (step === 'left' ? LEFT_OF : RIGHT_OF)[facing], cost: 1 };
}

/** A figure that is being walked in thought is still on the board where it began. */
export function isBlockedFor(board: Board, { id }: Figure, square: Square): boolean {
  const standing = figureAt(board, square);
  return standing !== undefined && standing.id !== id;
}

export function linkOf(
  board: Board,
  { square, facing }: Pose,
  step: 'forward' | 'back' | 'cellar',
): Link | RefusalCode {
  if (step === 'cellar') return cellarLink(board, square) ?? 'notAtCellarDoor';
  return linkToward(square, step === 'back' ? OPPOSITE[facing] : facing) ?? 'wallInTheWay';
}

/** ZP-44: a rider's only step is out, facing away from the car. */
function riderStride(board: Board, human: Human, step: Step): Stride | RefusalCode {
  const door = step === 'east' || step === 'west' ? linkToward(CAR, step) : undefined;
  if (!door?.direction) return 'notFromCar';
  if (isBlockedFor(board, human, door.to)) return 'figureInTheWay';
  return { square: door.to, facing: door.direction, cost: 1 };
}

/** ZP-16 to ZP-18. */
export function humanStride(board: Board, human: Human, step: Step): Stride | RefusalCode {
  if (human.square === CAR) return riderStride(board, human, step);
  if (step === 'east' || step === 'west') return 'notInCar';
  if (step === 'left' || step === 'right') return turned(human, step);
  const link = linkOf(board, human, step);
  if (typeof link === 'string') return link;
  if (isBarricaded(board, link.opening)) return 'barricadeInTheWay';
  if (link.to === CAR && CAR_DOORS.includes(human.square)) {
    return areKeysFound(board) ? { square: CAR, facing: human.facing, cost: 1 } : 'carLocked';
  }
  if (!isGround(board, link.to)) return 'obstacleInTheWay';
  if (isBlockedFor(board, human, link.to)) return 'figureInTheWay';
  const cost = link.opening?.kind === 'window' ? WINDOW_COST : 1;
  return { square: link.to, facing: human.facing, cost };
}
