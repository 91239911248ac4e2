import { lowest } from '#shared/lists.ts';
import type { Board, Human, Refuge } from '../board.ts';
import { usualMode } from '../combat/aim.ts';
import { CAR } from '../content/map.ts';
import { areKeysFound, humanAt, livingHumans } from '../figures.ts';
import { DIRECTIONS, OPPOSITE, type Square } from '../map/grid.ts';
import {
  CAR_DOORS,
  isBarricaded,
  isGround,
  linksFrom,
  type Opening,
  OUTER_OPENINGS,
  openingsOf,
  SQUARES,
  searchSquares,
} from '../map/house.ts';
import { walkBetween } from '../map/walks.ts';
import { isInside, type Siege, unsearchedSquares } from '../turn/refuges.ts';
import { isAskedToWait, squareCalledTo } from './called.ts';
import type { Destination } from './distance-field.ts';
import { footing, type Plan } from './plan.ts';

/** How far out of its way a human would rather go than do each of these, in action points. */
const HANDICAP = {
  anothersSearch: 8,
  searchAgain: 5,
  arming: 1,
  sealing: 3,
  fortifying: 3,
  hunting: 2,
  brawling: 40,
  waiting: 60,
};

/** Later it would only shut the ways that it has just had to clear. */
const FORTIFYING_ROUNDS = 15;

/** What a human is on its way to do. A goal with no deed is a place to be. */
export interface BotGoal extends Destination {
  deed?: 'search' | 'barricade';
  opening?: string;
}

function anyFacing(square: Square, handicap: number): BotGoal[] {
  return DIRECTIONS.map((facing) => ({ square, facing, handicap }));
}

function facing(board: Board, target: Square, handicap: number, deed?: 'search'): BotGoal[] {
  return linksFrom(board, target).flatMap(({ to, direction, opening }) =>
    direction && isGround(board, to) && !(deed && opening)
      ? { square: to, facing: OPPOSITE[direction], handicap, deed }
      : [],
  );
}

function sealing(board: Board, refuge: Refuge, opening: Opening, handicap: number): BotGoal[] {
  const square = opening.squares.find((one) => isInside(refuge, one)) ?? '';
  const { direction } =
    linksFrom(board, square).find((link) => link.opening?.id === opening.id) ?? {};
  return anyFacing(square, handicap)
    .filter((goal) => !direction || goal.facing === direction)
    .map((goal) => ({ ...goal, deed: 'barricade', opening: opening.id }));
}

function searches(board: Board, human: Human, again: number | undefined): BotGoal[] {
  // Nobody gets out of the cellar past a queue of zombies, so it is searched last.
  const mayGoDown = unsearchedSquares(board).every((square) => isInside('cellar', square));
  return searchSquares(board).flatMap((square) => {
    if (human.searched.includes(square) || (isInside('cellar', square) && !mayGoDown)) return [];
    if (board.searched.includes(square)) {
      return again === undefined || board.cardsLeft === 0
        ? []
        : facing(board, square, again, 'search');
    }
    const walk = (one: Human): number => walkBetween(board, footing(one.square), square);
    const isMine = lowest(livingHumans(board), walk)?.id === human.id;
    return facing(board, square, isMine ? 0 : HANDICAP.anothersSearch, 'search');
  });
}

/** Inside, and out of the doorways that the others still need. */
function waiting(board: Board, { refuge }: Siege): BotGoal[] {
  const doorways = openingsOf(board).flatMap(({ squares }) => squares);
  return SQUARES.filter((square) => isInside(refuge, square) && isGround(board, square)).flatMap(
    (square) => {
      const nearDoor = Math.min(...doorways.map((doorway) => walkBetween(board, square, doorway)));
      return anyFacing(square, HANDICAP.waiting + Math.max(0, 2 - nearDoor) * 2);
    },
  );
}

/** It shuts the zombies out while it searches, but not a friend, and keeps the way to the car. */
function fortifying(board: Board, human: Human): BotGoal[] {
  const outdoors = livingHumans(board).filter(({ square }) => !isInside('house', square));
  if (outdoors.some(({ id }) => id === human.id)) return [];
  const walkTo = ({ squares }: Opening, square: Square): number =>
    walkBetween(board, footing(square), squares[1]);
  const kept = [CAR, ...outdoors.map(({ square }) => square)].map((square) =>
    lowest(OUTER_OPENINGS, (opening) => walkTo(opening, square)),
  );
  return OUTER_OPENINGS.filter((one) => !kept.includes(one) && !isBarricaded(board, one)).flatMap(
    (one) => sealing(board, 'house', one, HANDICAP.fortifying),
  );
}

function siegeGoals(board: Board, human: Human, siege: Siege): BotGoal[] {
  const { refuge, open, unsearched, outside, intruders } = siege;
  const isArmed = usualMode(human) !== 'unarmed';
  // The house is hard to hold, so the keys and the cellar are worth looking further for.
  const hopes = refuge === 'house' && !(areKeysFound(board) && board.cellarDoor);
  const isHoming = unsearched.length === 0 && refuge !== 'house' && intruders.length === 0;
  const again = !isArmed && !isHoming ? HANDICAP.arming : hopes ? HANDICAP.searchAgain : undefined;
  const mayShut =
    outside.length === 0 &&
    unsearched.every((square) => isInside(refuge, square)) &&
    intruders.every((id) => isInside(refuge, board.zombies[id]?.square ?? ''));
  const hunted = unsearched.length === 0 ? intruders : [];
  return [
    ...searches(board, human, again),
    ...(mayShut ? open : []).flatMap((one) => sealing(board, refuge, one, HANDICAP.sealing)),
    ...hunted.flatMap((id) =>
      facing(
        board,
        board.zombies[id]?.square ?? '',
        isArmed ? HANDICAP.hunting : HANDICAP.brawling,
      ),
    ),
    ...(unsearched.length > 0 && board.round <= FORTIFYING_ROUNDS ? fortifying(board, human) : []),
    ...waiting(board, siege),
  ];
}

/** In the epilogue it arms itself, and once the feud is on it goes for the others. */
export function epilogueGoals(board: Board, human: Human): BotGoal[] {
  const rivals = livingHumans(board).filter(
    ({ seat }) => board.epilogue?.feud && seat !== human.seat,
  );
  return [
    ...(usualMode(human) === 'unarmed' ? searches(board, human, 0) : []),
    ...rivals.flatMap(({ square }) => facing(board, square, HANDICAP.searchAgain)),
  ];
}

export function goalsOf(board: Board, human: Human, plan: Plan): BotGoal[] {
  const isTaken = ({ square }: BotGoal): boolean =>
    square !== human.square && humanAt(board, square) !== undefined;
  const called = squareCalledTo(board, human);
  const deed = called && searchSquares(board).includes(called) ? 'search' : undefined;
  const isDone = called && deed && human.searched.includes(called);
  const beside =
    called && !isDone ? facing(board, called, 0, deed).filter((one) => !isTaken(one)) : [];
  if (beside.length > 0) return beside;
  const isHeldBack = (goal: BotGoal): boolean => goal.deed === 'barricade' && isAskedToWait(board);
  if (plan !== 'car')
    return siegeGoals(board, human, plan).filter((one) => !isTaken(one) && !isHeldBack(one));
  const atDoors = CAR_DOORS.flatMap((door) =>
    anyFacing(door, 1).filter((one) => one.facing === 'east' || one.facing === 'west'),
  );
  return [...anyFacing(CAR, 0), ...atDoors];
}
