import { count, distinct, lowest, required, subsets } from '#shared/lists.ts';
import type { Board } from '../board.ts';
import { type Clue, clueNumbered, ZONES } from '../content/clues.ts';
import { ROOM_SPACES } from '../limits.ts';
import { hasColour } from '../map/colours.ts';
import { frontierOf } from '../map/fit.ts';
import { ALL_CELLS, type Cell, neighbour, positionOf, SIDES, START } from '../map/grid.ts';
import { hasGap, sameColourAround, tokenOn } from '../map/map.ts';
import { groupIn, headCount, spacesTakenBy } from '../map/occupants.ts';

const GROUP_SIZE = 3;

/** V-71: how many doors or breaches must be on the map before clue 9 or 10 counts. */
export function tokensNeeded(board: Board): number {
  return headCount(board) + 1;
}

export function isActive(board: Board, clue: Clue): boolean {
  if (clue.kind !== 'token') return true;
  const tokens = count(Object.values(board.edges), (token) => token.kind === clue.token);
  return tokens >= tokensNeeded(board);
}

function holdsFor(board: Board, cell: Cell, clue: Clue): boolean {
  switch (clue.kind) {
    case 'openings':
      return count(SIDES, (side) => hasGap(board, cell, side)) === clue.openings;
    case 'group':
      return sameColourAround(board, cell, clue.colour, () => true).length >= GROUP_SIZE;
    case 'token':
      return count(SIDES, (side) => tokenOn(board, cell, side)?.kind === clue.token) === 1;
    case 'besideTrap':
      return SIDES.some((side) => board.rooms[neighbour(cell, side)]?.kind === 'trap');
    case 'filled':
      return spacesTakenBy(groupIn(board, cell)) === ROOM_SPACES;
    case 'zone':
      return ZONES[clue.zone](positionOf(cell));
    case 'beside':
      return SIDES.some((side) => hasColour(board.rooms[neighbour(cell, side)], clue.colour));
    case 'empty':
      return groupIn(board, cell).length === 0;
  }
}

function activeAmong(board: Board, numbers: readonly number[]): Clue[] {
  return numbers.map(clueNumbered).filter((clue) => isActive(board, clue));
}

function matches(board: Board, cell: Cell, clues: readonly Clue[]): boolean {
  const kind = board.rooms[cell]?.kind;
  return (
    (kind === 'coloured' || kind === 'trap') && clues.every((clue) => holdsFor(board, cell, clue))
  );
}

/** V-70, for one room. */
export function isCandidate(board: Board, cell: Cell, numbers: readonly number[]): boolean {
  const active = activeAmong(board, numbers);
  return active.length > 0 && matches(board, cell, active);
}

/** V-70: the rooms that match every active clue, or the first few. With no active clue there are none. */
export function candidateRooms(
  board: Board,
  clues: readonly number[] = board.clues,
  most = Number.POSITIVE_INFINITY,
): Cell[] {
  const active = activeAmong(board, clues);
  const cells: Cell[] = [];
  if (active.length === 0) return cells;
  for (const cell of Object.keys(board.rooms)) {
    if (cells.length < most && matches(board, cell, active)) cells.push(cell);
  }
  return cells;
}

/** The cells that can be built on now, and where the place itself goes against none of the clues. */
export function sitesFor(board: Board, clues: readonly number[]): Cell[] {
  const ofPlace = clues
    .map(clueNumbered)
    .filter(({ kind }) => ['zone', 'beside', 'besideTrap'].includes(kind));
  const frontier = distinct(Object.keys(board.rooms).flatMap((cell) => frontierOf(board, cell)));
  return ofPlace.length === 0 || !couldAllHold(clues)
    ? []
    : frontier.filter((cell) => ofPlace.every((clue) => holdsFor(board, cell, clue)));
}

/** Whether some room that might be built, on any map, could match all of these clues. */
function couldAllHold(numbers: readonly number[]): boolean {
  const clues = distinct(numbers).map(clueNumbered);
  const many = (kind: Clue['kind']): number => count(clues, (clue) => clue.kind === kind);
  if (many('openings') > 1 || many('group') > 1 || many('filled') + many('empty') > 1) return false;

  // A door and a breach cannot share an edge, so each needs an opening of its own.
  if (clues.some((clue) => clue.kind === 'openings' && clue.openings < many('token'))) return false;

  // A room in a colour group has a neighbour of that colour.
  const colours = distinct(clues.flatMap((clue) => ('colour' in clue ? [clue.colour] : [])));
  if (colours.length + many('besideTrap') > SIDES.length) return false;

  const zones = clues.flatMap((clue) => (clue.kind === 'zone' ? [ZONES[clue.zone]] : []));
  return ALL_CELLS.some((cell) => cell !== START && zones.every((has) => has(positionOf(cell))));
}

/** V-69: the smallest set with the newest clue that cannot hold together, or none. */
export function contradiction(shown: readonly number[], newest: number): number[] {
  if (couldAllHold([...shown, newest])) return [];
  const impossible = subsets(shown)
    .map((older) => [...older, newest])
    .filter((clues) => !couldAllHold(clues));
  return lowest(impossible, (clues) => clues.length) ?? [];
}

/** The first few of these that cannot hold together, or none. Only claims can be so. */
export function conflictAmong(clues: readonly number[]): number[] {
  const newest = clues.findIndex((_, at) => !couldAllHold(clues.slice(0, at + 1)));
  return newest < 0 ? [] : contradiction(clues.slice(0, newest), required(clues[newest], 'clue'));
}
