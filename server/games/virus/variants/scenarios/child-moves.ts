// VV-16: how the Child moves until a hero meets it.
import { harmToChild } from '#shared/games/virus/ai/placing.ts';
import type { OptionOf, Prompt } from '#shared/games/virus/prompts.ts';
import { stepsOfChild, threatsTo } from '#shared/games/virus/variants/child.ts';
import { ask, boardSnapshot, choices, doNext, type Play } from '../../engine/play.ts';
import type { StepArguments } from '../../state.ts';
import { drawRoomFor } from './drawn-rooms.ts';

const LONGEST_FLIGHT = 3;

export function moveChild(play: Play, { moved }: StepArguments['moveChild']): void {
  const board = boardSnapshot(play);
  const { child } = board;
  if (!child || child.follows !== undefined) return;
  const flees = threatsTo(board, child.cell).length > 0;
  const options = stepsOfChild(board, child.cell).map((cell) => ({ cell }));
  if (options.length === 0 || moved >= (flees ? LONGEST_FLIGHT : 1)) return;
  const question = choices(options, ({ cell }) => harmToChild(board, cell));
  ask(play, board.lead, { kind: 'childStep', about: { flees, moved }, ...question });
}

export function stepChild(play: Play, { to, flees, moved }: StepArguments['stepChild']): void {
  const { child } = play.board;
  if (!child) return;
  play.tell({ type: 'childMoved', from: child.cell, to, flees });
  child.cell = to;
  if (flees) doNext(play, { step: 'moveChild', moved: moved + 1 });
}

export function answerChildStep(
  play: Play,
  { seat, about }: Prompt<'childStep'>,
  { cell }: OptionOf<'childStep'>,
): void {
  if (play.board.rooms[cell] || drawRoomFor(play, seat, cell))
    doNext(play, { step: 'stepChild', to: cell, ...about });
}
