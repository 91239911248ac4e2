import type { Steps } from '#server/table/engine/steps.ts';
import { stepsOfMove, waitingGroups } from '#shared/games/virus/creatures/forecast.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { OptionOf, Prompt } from '#shared/games/virus/prompts.ts';
import { count } from '#shared/lists.ts';
import { ask, boardSnapshot, doNext, isAccepting, type Play } from '../engine/play.ts';
import type { Step } from '../state.ts';

export function beginMarch(play: Play): void {
  for (const [cell, steps] of Object.entries(waitingGroups(boardSnapshot(play)))) {
    play.vault.marches[cell] = { steps, bonusesTaken: [], nudged: false };
  }
  doNext(play, { step: 'nextGroup' });
}

/**
 * V-52: asks the Lead which group moves next, for as long as the order can change anything. Every
 * group is offered, since one that is clear of the others may not be once they have merged.
 */
export function* nextGroup(play: Play): Steps {
  const board = boardSnapshot(play);
  const marches = Object.entries(play.vault.marches);
  const waiting = Object.fromEntries(marches.map(([cell, { steps }]) => [cell, steps]));
  const marching = { board, waiting };
  // Moving the front groups first keeps them from being joined, and so from growing.
  const joins = new Map<Cell, number>();
  for (const [cell] of marches) {
    joins.set(
      cell,
      count(stepsOfMove(marching, cell, false), ({ to }) => to in waiting),
    );
    yield;
  }
  const cells = [...joins].sort(([, one], [, other]) => one - other).map(([cell]) => cell);
  const decider = play.rules.deciderOf(board, 'order', board.lead);
  const contested = isAccepting(play, decider)
    ? undefined
    : yield* play.rules.contestedGroups(marching, cells);
  if (!contested) {
    doNext(play, ...cells.map((cell): Step => ({ step: 'startGroup', cell })));
    return;
  }
  const options = cells.map((cell) => ({ cell }));
  const suggested = cells.findIndex((cell) => contested.includes(cell));
  ask(play, board.lead, { kind: 'order', about: {}, options, suggested });
}

export function answerOrder(play: Play, _: Prompt<'order'>, { cell }: OptionOf<'order'>): void {
  doNext(play, { step: 'startGroup', cell }, { step: 'nextGroup' });
}
