import type { Board } from '#shared/games/virus/board.ts';
import { ROTATING_ROOMS } from '#shared/games/virus/content/extras.ts';
import { breachesToFit } from '#shared/games/virus/map/fit.ts';
import {
  type Cell,
  edgeOf,
  gridDistance,
  isOnMap,
  neighbour,
  SIDES,
  type Side,
  START,
} from '#shared/games/virus/map/grid.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import { groupIn, heroesIn } from '#shared/games/virus/map/occupants.ts';
import { ALL_OPEN, openingsOf } from '#shared/games/virus/map/openings.ts';
import { ask, boardSnapshot, choices, doNext, type Play } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';
import { addingRooms } from './extra-rooms.ts';

const FARTHEST_SLIDE = 4;

/** Where the room comes to rest if it slides off this side, which may be where it is. */
function restingPlace(board: Board, from: Cell, side: Side): Cell {
  const isTaken = (cell: Cell): boolean => cell !== from && cell in board.rooms;
  let cell = from;
  while (gridDistance(from, cell) < FARTHEST_SLIDE) {
    const next = neighbour(cell, side);
    if (!isOnMap(next) || isTaken(next)) break;
    cell = next;
    if (!SIDES.some((around) => isTaken(neighbour(next, around)))) break;
  }
  return cell;
}

function offerSlide(play: Play, { cell: from }: { cell: Cell }): void {
  const board = boardSnapshot(play);
  const options = SIDES.map((side) => ({ cell: restingPlace(board, from, side) })).filter(
    ({ cell }) => cell !== from,
  );
  if (options.length === 0) return;
  // Heroes are carried toward their goal, and creatures away from it.
  const goals = board.wayOpen ? [START] : board.exits;
  const sign = heroesIn(board, from).length > 0 ? 1 : -1;
  const question = choices(
    options,
    ({ cell }) => sign * Math.min(...goals.map((goal) => gridDistance(cell, goal))),
  );
  ask(play, board.lead, { kind: 'slideRoom', about: { from }, ...question });
}

function slide(play: Play, from: Cell, to: Cell): void {
  const { board } = play;
  for (const edge of SIDES.map((side) => edgeOf(from, side))) {
    const token = board.edges[edge];
    if (token) board.shop[token.kind] += 1;
    delete board.edges[edge];
  }
  const riders = [...board.heroes, ...Object.values(board.creatures), board.antidote, board.child];
  for (const rider of riders) if (rider?.cell === from) rider.cell = to;
  const room = roomAt(board, from);
  delete board.rooms[from];
  // An opening that comes to rest against a wall is a wall, until the room slides on.
  room.openings = ALL_OPEN - openingsOf(breachesToFit(board, to, ALL_OPEN) ?? []);
  board.rooms[to] = room;
  play.tell({ type: 'roomSlid', from, to });
}

/** VV-23 */
export const rotating: Variant = {
  ...addingRooms(ROTATING_ROOMS),

  onNewTurn(play) {
    const board = boardSnapshot(play);
    for (const [cell, { symbol }] of Object.entries(board.rooms)) {
      if (symbol === 'rotating' && heroesIn(board, cell).length + groupIn(board, cell).length > 0)
        doNext(play, { step: 'offerSlide', cell });
    }
  },

  steps: { offerSlide },
  answers: { slideRoom: (play, { about }, { cell }) => slide(play, about.from, cell) },
};
