import { snapshotOf } from '#server/table/engine/draft.ts';
import { MISSIONS } from '#shared/games/after-the-virus/content/missions.ts';
import { meetsGoal } from '#shared/games/after-the-virus/missions/goals.ts';
import { isAwaited } from '#shared/games/after-the-virus/turn/choices.ts';
import { HAND_SIZE } from '#shared/games/after-the-virus/vocabulary.ts';
import { required } from '#shared/lists.ts';
import type { Seated } from '../engine/play.ts';
import { deal } from '../setup.ts';
import { decksOf } from './drawing.ts';
import { end } from './ending.ts';

function beginTurn(seats: readonly Seated[]): void {
  const { board, tell } = required(seats[0], 'seat');
  Object.assign(board, { turn: board.turn + 1, phase: 'drawing' });
  tell({ type: 'turnBegan', turn: board.turn });
  for (const seated of seats) {
    Object.assign(seated.player, { usedThisTurn: [], shield: 0, done: false });
    delete seated.player.call;
    if (!board.ending) decksOf(seated).draw(HAND_SIZE);
  }
}

/** Moves on from each phase that waits for nobody (AV-13, AV-58). */
export function advance(seats: readonly Seated[]): void {
  const first = required(seats[0], 'seat');
  for (;;) {
    const board = snapshotOf(first.board);
    const { players, phase } = board;
    if (board.ending || players.some((player) => isAwaited(board, player))) return;
    if (phase === 'drawing') first.board.phase = 'acting';
    else if (phase === 'choosing') {
      for (const seated of seats) deal(seated);
      beginTurn(seats);
    } else if (players.every((player) => meetsGoal(board, player))) end(first, { cause: 'goal' });
    else if (board.turn === MISSIONS[board.mission].deadline) end(first, { cause: 'deadline' });
    else beginTurn(seats);
  }
}
