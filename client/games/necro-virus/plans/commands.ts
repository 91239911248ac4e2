import { Commands } from '#client/kit/commands/commands.ts';
import { dismissToast } from '#client/kit/controls/toasts.tsx';
import { perModel } from '#client/kit/model.ts';
import type { Board } from '#shared/games/necro-virus/board.ts';
import type { Command } from '#shared/games/necro-virus/commands.ts';
import { isAside, stageOf } from '#shared/games/necro-virus/commands.ts';
import { survivorNamed, zombiesAt } from '#shared/games/necro-virus/figures.ts';
import { whyIllegal } from '#shared/games/necro-virus/legality.ts';
import { afterRoute } from '#shared/games/necro-virus/survivors/routes.ts';
import { playheadOf } from '../effects/playhead.ts';
import type { Model, NecroVirusTypes } from '../model.ts';
import { selectionOf } from './selection.ts';
import { planWords } from './words.ts';

/** A move in which nothing can be rolled, and so whose end is known. */
function afterPlainMove(board: Board, command: Command): Board | undefined {
  const survivor = command.type === 'move' ? survivorNamed(board, command.survivor) : undefined;
  if (
    command.type !== 'move' ||
    !survivor ||
    (board.activation && board.activation.survivor !== survivor.id)
  )
    return undefined;
  const { path } = command;
  if (
    whyIllegal(board, survivor.seat, command) ||
    [survivor.tile, ...path].some((tile) => zombiesAt(board, tile).length > 0)
  )
    return undefined;
  const [moved, activation] = afterRoute(board, survivor, {
    tile: path.at(-1) ?? survivor.tile,
    path,
    sneak: [],
    cost: path.length,
    noticed: 0,
    attacks: 0,
  });
  return {
    ...board,
    activation,
    survivors: board.survivors.map((one) => (one === survivor ? moved : one)),
    moves: board.moves + 1,
    undoable: board.undoable + 1,
  };
}

export const commandsOf = perModel(
  (model: Model) =>
    new Commands<NecroVirusTypes, never>(model.feed, {
      seat: () => model.player.value,
      watching: planWords.watching,
      whyIllegal: (seat, command) => whyIllegal(model.board.value, seat, command),
      stage: () => stageOf(model.board.peek()),
      cancelChoices: () => undefined,
      beforeSending(commands) {
        if (commands.every(isAside)) return;
        dismissToast();
        playheadOf(model).skip();
        selectionOf(model).inspected.value = undefined;
      },
      predict(command, answered) {
        if (isAside(command)) return false;
        const board = model.board.peek();
        const after = model.prediction.isBehind.peek() ? undefined : afterPlainMove(board, command);
        model.prediction.keepUntil(answered, {
          apply: after && ((shown) => (shown.moves === board.moves ? after : shown)),
          hasShown: (fact) =>
            after !== undefined &&
            fact.type === 'moved' &&
            fact.figure === after.activation?.survivor,
        });
        return after !== undefined;
      },
      onRefused: () => undefined,
    }),
);
