import { count } from '#shared/lists.ts';
import type { Board } from '#shared/virus/board.ts';
import { effect } from '#shared/virus/effects.ts';
import { type ForecastStep, forecast } from '#shared/virus/forecast.ts';
import type { Cell } from '#shared/virus/grid.ts';
import { roomAt } from '#shared/virus/map.ts';
import {
  freeSpaces,
  groupCells,
  groupIn,
  heroesIn,
  spacesTakenBy,
} from '#shared/virus/occupants.ts';
import { stepsAllowed } from '#shared/virus/passage.ts';
import type { OptionOf, Prompt } from '#shared/virus/prompts.ts';
import type { Step } from '../state.ts';
import { ask, choices, doNext, look, type Play } from './play.ts';

/** V-52: every group moves, but one that is in a hero's room has already stopped. */
export function beginMarch(play: Play): void {
  const board = look(play);
  if (effect(board, 'creaturesFrozen')) return;
  for (const cell of groupCells(board)) {
    if (heroesIn(board, cell).length > 0) continue;
    play.vault.marches[cell] = {
      steps: stepsAllowed(board, cell),
      bonusesTaken: [],
      nudged: false,
    };
  }
  doNext(play, { step: 'nextGroup' });
}

interface Prospect {
  cell: Cell;
  steps: ForecastStep[];
}

function reaches({ steps }: Prospect, cell: Cell): boolean {
  return steps.some((step) => step.to === cell);
}

/** Whether one group's move could change what the other does, or what becomes of it. */
function couldAffect(board: Board, one: Prospect, other: Prospect, all: Prospect[]): boolean {
  const isTight = (cell: Cell): boolean => {
    const arriving = all.filter((prospect) => reaches(prospect, cell));
    const spaces = spacesTakenBy(arriving.flatMap((prospect) => groupIn(board, prospect.cell)));
    return spaces > freeSpaces(board, cell) || roomAt(board, cell).armed > 0;
  };
  return one.steps.some(
    ({ to, goesOn, breaksToken }) =>
      breaksToken || to === other.cell || (reaches(other, to) && (goesOn || isTight(to))),
  );
}

/** Moves the groups whose place in the order changes nothing, and asks the Lead about the rest. */
export function nextGroup(play: Play): void {
  const board = look(play);
  const all = Object.keys(play.vault.marches).map((cell) => ({
    cell,
    steps: forecast(board, cell, true),
  }));
  if (all.length === 0) return;
  const entangled = (one: Prospect, other: Prospect): boolean =>
    one !== other && (couldAffect(board, one, other, all) || couldAffect(board, other, one, all));
  const free = all.filter((one) => !all.some((other) => entangled(one, other)));
  if (free.length > 0) {
    const starts = free.map(({ cell }): Step => ({ step: 'startGroup', cell }));
    doNext(play, ...starts, { step: 'nextGroup' });
    return;
  }
  // Moving the front groups first keeps them from being joined, and so from growing.
  const joins = all.map((one) => count(all, (other) => reaches(one, other.cell)));
  const options = all.map(({ cell }) => ({ cell }));
  const question = choices(options, (option) => joins[options.indexOf(option)] ?? 0);
  ask(play, board.lead, { kind: 'order', about: {}, ...question });
}

export function answerOrder(play: Play, _: Prompt<'order'>, { cell }: OptionOf<'order'>): void {
  doNext(play, { step: 'startGroup', cell }, { step: 'nextGroup' });
}
