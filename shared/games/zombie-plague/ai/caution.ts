import type { Board } from '../board.ts';
import { zombieAt } from '../figures.ts';
import type { Pose } from '../map/grid.ts';
import { cellarLink, isBarricaded, linksFrom } from '../map/house.ts';
import { placeOf } from '../map/walks.ts';
import { type Field, UNREACHABLE } from './distance-field.ts';

// No rule ends a game in which nobody moves, so a bot must not be content with a safe deadlock.

const PATIENT_ROUNDS = 25;
/** In action points. */
const STANDOFF = 6;

/** From 1, it falls as the game drags on. */
export function caution({ round }: Board): number {
  return Math.min(1, PATIENT_ROUNDS / round) ** 2;
}

/** A growing whim for one square over another, which parts two humans who block each other. */
export function restlessness({ round }: Board, { square }: Pose): number {
  // In the rounds between, it has to get somewhere.
  if (round % 3 !== 0) return 0;
  const whim = Math.abs(Math.sin(round * 97 + placeOf(square) * 31));
  return (Math.max(0, round - PATIENT_ROUNDS) / 4) * whim;
}

/** The price of standing where neither side can get at the other, with no win to come of it. */
export function standoff(board: Board, field: Field, pose: Pose): number {
  const blocksCellar = zombieAt(board, cellarLink(board, pose.square)?.to) !== undefined;
  const holdsInVain =
    field(pose) === UNREACHABLE &&
    linksFrom(board, pose.square).some(({ opening }) => isBarricaded(board, opening));
  return blocksCellar || holdsInVain ? STANDOFF : 0;
}
