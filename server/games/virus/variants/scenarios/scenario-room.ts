// What the scenarios have in common: a room of their own, and a demand.

import type { Board } from '#shared/games/virus/board.ts';
import { EVENTS } from '#shared/games/virus/content/events.ts';
import { breachesToFit } from '#shared/games/virus/map/fit.ts';
import {
  ALL_CELLS,
  type Cell,
  gridDistance,
  isOnMap,
  neighbour,
  OPPOSITE,
  SIDES,
  type Side,
  START,
} from '#shared/games/virus/map/grid.ts';
import { ALL_OPEN } from '#shared/games/virus/map/openings.ts';
import { emptyRoom } from '#shared/games/virus/map/rooms.ts';
import type { Demand, DemandState } from '#shared/games/virus/vocabulary.ts';
import { allLowest, distinct, lowest, required } from '#shared/lists.ts';
import { ask, boardSnapshot, choices, type Play } from '../../engine/play.ts';

const CARDS_A_LEG = 3;
const DIRECTIONS = SIDES.filter((side) => side !== 'south');

function walk(from: Cell, side: Side, cells: number): Cell {
  const next = neighbour(from, side);
  return cells > 0 && isOnMap(next) ? walk(next, side, cells - 1) : from;
}

/** The nearest cell that is empty and fits a room that opens on all sides. */
export function nearestFit(board: Board, wanted: Cell): Cell {
  const fitting = ALL_CELLS.filter(
    (cell) => !board.rooms[cell] && breachesToFit(board, cell, ALL_OPEN)?.length === 0,
  );
  return required(
    lowest(fitting, (cell) => gridDistance(wanted, cell)),
    'empty cell',
  );
}

/** VV-13: the places to which the Lead's choices of direction can lead. */
export function scenarioSites(play: Play): Cell[] {
  const board = boardSnapshot(play);
  const cards = play.random('variants').shuffled(EVENTS);
  const [first = 0, second = 0] = [0, CARDS_A_LEG].map((from) =>
    Math.max(...cards.slice(from, from + CARDS_A_LEG).map(({ number }) => number)),
  );
  const ends = allLowest(board.exits, (exit) => -gridDistance(START, exit)).flatMap((exit) =>
    DIRECTIONS.flatMap((one) =>
      DIRECTIONS.filter((other) => other !== OPPOSITE[one]).map((other) =>
        walk(walk(exit, one, first), other, second),
      ),
    ).filter((end) => gridDistance(START, end) >= gridDistance(START, exit)),
  );
  return distinct(ends.map((cell) => nearestFit(board, cell)));
}

export function askForSite(
  play: Play,
  kind: 'computerRoom' | 'childRoom' | 'captiveRoom',
  cells: Cell[],
  harm: (cell: Cell) => number,
): void {
  const question = choices(
    cells.map((cell) => ({ cell })),
    ({ cell }) => harm(cell),
  );
  ask(play, play.board.lead, { kind, about: {}, ...question });
}

export function layScenarioRoom(play: Play, demand: Demand, cell: Cell): void {
  play.board.rooms[cell] = emptyRoom('scenario', ALL_OPEN);
  play.tell({ type: 'scenarioRoomLaid', demand, cell });
}

export function makeDemand({ board }: Play, demand: Demand): void {
  board.demands[demand] = { state: 'open' };
}

/** A demand is met or failed once, for good. */
export function closeDemand(play: Play, demand: Demand, state: Exclude<DemandState, 'open'>): void {
  if (play.board.demands[demand]?.state !== 'open') return;
  play.board.demands[demand] = { state };
  play.tell({ type: state === 'met' ? 'demandMet' : 'demandFailed', demand });
}
