import { computed } from '@preact/signals';
import { perModel } from '#client/kit/model.ts';
import { isNewTo } from '#client/kit/newcomer.ts';
import { advice, adviceFor } from '#shared/games/necro-virus/ai/advice.ts';
import type { Board } from '#shared/games/necro-virus/board.ts';
import type { Action, Command } from '#shared/games/necro-virus/commands.ts';
import { figureNamed, survivorsOf } from '#shared/games/necro-virus/figures.ts';
import { GAME } from '../id.ts';
import type { Model } from '../model.ts';
import { selectionOf } from '../plans/selection.ts';

/** The tile that a player taps to be offered an action, unless it has a button already. */
export function tileFor(board: Board, command: Command): number | undefined {
  if ('path' in command) return command.path.at(-1);
  if (command.type === 'attack') return figureNamed(board, command.target)?.tile;
  return command.type === 'board' || command.type === 'debark' ? command.tile : undefined;
}

/** The hint for the Survivor that the player has chosen, or else for the turn. */
export function hintOf(model: Model): Command | undefined {
  const [board, seat, survivor] = [
    model.board.value,
    model.player.value,
    selectionOf(model).survivor.value,
  ];
  if (!survivor) return seat === undefined ? undefined : advice(board, seat);
  const command = adviceFor(board, survivor);
  const isLast = survivorsOf(board, survivor.seat).every(
    (one) => one === survivor || one.points === 0,
  );
  return command.type === 'rest' && isLast ? { type: 'endTurn' } : command;
}

export const coachingOf = perModel((model: Model) =>
  computed(() => {
    const board = model.board.value;
    const command = isNewTo(GAME) && board.mission === 'lesson' ? hintOf(model) : undefined;
    return command && { command, tile: tileFor(board, command) };
  }),
);

export function coachedAction(model: Model, tile: number | undefined): Action | undefined {
  const coaching = coachingOf(model).peek();
  return coaching && coaching.tile === tile && 'survivor' in coaching.command
    ? coaching.command
    : undefined;
}
