import type { Board, Creature } from '#shared/games/virus/board.ts';
import { type Marching, waitingGroups } from '#shared/games/virus/creatures/forecast.ts';
import { paceOf } from '#shared/games/virus/creatures/pace.ts';
import { senseFrom } from '#shared/games/virus/creatures/senses.ts';
import { stepOf } from '#shared/games/virus/creatures/step.ts';
import { type Cell, gridDistance } from '#shared/games/virus/map/grid.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import { groupIn, marchersIn } from '#shared/games/virus/map/occupants.ts';
import { effect } from '#shared/games/virus/turn/effects.ts';
import { isLeader, stepsWhenDriven, waysFrom } from '#shared/games/virus/variants/boss-players.ts';
import { creatureById } from '../../creatures/creatures.ts';
import { answerTie, stepInto } from '../../creatures/movement.ts';
import { boardSnapshot, doNext, type Play } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';
import { drawRoomFor, turnRoom } from '../scenarios/drawn-rooms.ts';

/** VV-10: a step by a player's will, which may be into an empty cell. */
export function lead(
  play: Play,
  seat: number,
  group: readonly Creature[],
  from: Cell,
  to: Cell,
): void {
  const board = boardSnapshot(play);
  if (board.rooms[to] || stepOf(board, group, from, to).stoppedBy) {
    stepInto(play, group, { from, to, sense: 'will' });
  } else if (drawRoomFor(play, seat, to)) {
    doNext(play, { step: 'enterDrawnRoom', from, to, creatures: group.map(({ id }) => id) });
  } else {
    delete play.vault.marches[from];
  }
}

function isLed(board: Board, cell: Cell): boolean {
  return board.bossPlayers.length > 0 && marchersIn(board, cell).some(isLeader);
}

/** No forecast can tell where such a group will go. */
function willRoam({ board, waiting }: Marching, cell: Cell): boolean {
  return isLed(board, cell) && Boolean(waiting[cell] && senseFrom(board, cell));
}

function mayMeetAnother({ waiting }: Marching, cell: Cell): boolean {
  return Object.entries(waiting).some(
    ([other, steps]) => other !== cell && gridDistance(cell, other) <= steps + (waiting[cell] ?? 0),
  );
}

function willBossMove(board: Board, cell: Cell): boolean {
  const hasSteps = (boss: Creature): boolean => paceOf(board, [boss]) > roomAt(board, cell).slowed;
  const bosses = groupIn(board, cell).filter(({ owner }) => owner !== undefined);
  return !effect(board, 'creaturesFrozen') && bosses.some(hasSteps);
}

/** VV-8, VV-10: a group with a Leader goes wherever a Boss player likes. */
export const leading: Variant = {
  policies: (base) => ({
    mayMove: (board, cell) =>
      base.mayMove(board, cell) ||
      willBossMove(board, cell) ||
      willRoam({ board, waiting: waitingGroups(board) }, cell),

    *contestedGroups(marching, order) {
      const roaming = order.filter(
        (cell) => willRoam(marching, cell) && mayMeetAnother(marching, cell),
      );
      return roaming.length > 0 ? roaming : yield* base.contestedGroups(marching, order);
    },

    courseOf(board, cell, march) {
      if (!isLed(board, cell)) return base.courseOf(board, cell, march);
      if (march.nudged) return { sense: 'will', steps: stepsWhenDriven(board, cell) };
      return senseFrom(board, cell) && { sense: 'will', steps: waysFrom(board, cell) };
    },
  }),

  answers: {
    tie(play, prompt, option) {
      const { from, sense } = prompt.about;
      if (sense === 'will')
        lead(play, prompt.seat, marchersIn(boardSnapshot(play), from), from, option.cell);
      else answerTie(play, prompt, option);
    },
    turnRoom,
  },

  steps: {
    enterDrawnRoom(play, { from, to, creatures }) {
      stepInto(
        play,
        creatures.map((id) => creatureById(play, id)),
        { from, to, sense: 'will' },
      );
    },
  },
};
