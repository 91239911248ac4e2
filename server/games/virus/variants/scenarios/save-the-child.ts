import { harmToChild } from '#shared/games/virus/ai/placing.ts';
import type { Board } from '#shared/games/virus/board.ts';
import {
  ALL_CELLS,
  type Cell,
  gridDistance,
  neighbour,
  positionOf,
  SIDES,
  START,
} from '#shared/games/virus/map/grid.ts';
import { fromLead, groupIn, heroAt } from '#shared/games/virus/map/occupants.ts';
import { allLowest, distinct, required } from '#shared/lists.ts';
import { boardSnapshot, doNext, type Play } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';
import { answerChildStep, moveChild, stepChild } from './child-moves.ts';
import { askForSite, closeDemand, layScenarioRoom, makeDemand } from './scenario-room.ts';

const APPEARS = { atTrapMark: 2, byTurn: 4 };

/** VV-15: the cells that touch no room and lie nearest to halfway. */
function childSites(board: Board): Cell[] {
  const lonely = ALL_CELLS.filter((cell) =>
    [cell, ...SIDES.map((side) => neighbour(cell, side))].every((one) => !board.rooms[one]),
  );
  const sites = allLowest(board.exits, (exit) => gridDistance(START, exit)).flatMap((exit) => {
    const { x, y } = positionOf(exit);
    return allLowest(lonely, (cell) => gridDistance(cell, `${x / 2},${y / 2}`));
  });
  return distinct(sites);
}

function depart(play: Play, state: 'met' | 'failed'): void {
  delete play.board.child;
  closeDemand(play, 'saveTheChild', state);
}

/** It takes to a hero in its room, if there is one. */
function findGuardian(play: Play): boolean {
  const child = required(play.board.child, 'Child');
  const hero = fromLead(play.board).find(
    (one) => one.status === 'inside' && one.cell === child.cell,
  );
  if (!hero) return false;
  child.follows = hero.seat;
  play.tell({ type: 'childFollows', seat: hero.seat });
  return true;
}

/** VV-15, VV-16 */
export const saveTheChild: Variant = {
  onSetUp: (play) => makeDemand(play, 'saveTheChild'),

  onNewTurn: (play) => doNext(play, { step: 'moveChild', moved: 0 }),

  onEventKept(play) {
    const { demands, child, event, turn } = play.board;
    const demand = required(demands.saveTheChild, 'demand');
    if (child || demand.state !== 'open') return;
    demand.trapMarks = (demand.trapMarks ?? 0) + Number(event?.trapMark);
    if (demand.trapMarks >= APPEARS.atTrapMark || turn >= APPEARS.byTurn)
      doNext(play, { step: 'placeChild' });
  },

  onSettled(play) {
    const { child } = play.board;
    if (!child) return;
    if (child.follows !== undefined) child.cell = heroAt(play.board, child.follows).cell;
    else if (!findGuardian(play) && groupIn(boardSnapshot(play), child.cell).length > 0)
      depart(play, 'failed');
  },

  onHeroOut(play, { seat, status, cell }) {
    const { child } = play.board;
    if (child?.follows !== seat) return;
    child.cell = cell;
    if (status === 'left') depart(play, 'met');
    else if (!findGuardian(play)) depart(play, 'failed');
  },

  steps: {
    placeChild(play) {
      const board = boardSnapshot(play);
      askForSite(play, 'childRoom', childSites(board), (cell) => harmToChild(board, cell));
    },
    moveChild,
    stepChild,
  },

  answers: {
    childRoom(play, _prompt, { cell }) {
      layScenarioRoom(play, 'saveTheChild', cell);
      play.board.child = { cell };
    },
    childStep: answerChildStep,
  },
};
