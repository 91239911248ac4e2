import { Commands } from '#client/kit/commands/commands.ts';
import { dismissToast } from '#client/kit/controls/toasts.tsx';
import { perModel } from '#client/kit/model.ts';
import { type Action, isAction } from '#shared/games/after-the-virus/actions/perform.ts';
import { preview } from '#shared/games/after-the-virus/actions/preview.ts';
import type { Board } from '#shared/games/after-the-virus/board.ts';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import { stageOf } from '#shared/games/after-the-virus/commands.ts';
import { whyIllegal } from '#shared/games/after-the-virus/legality.ts';
import type { AfterTheVirusTypes, Model } from '../model.ts';
import { selectionOf } from './selection.ts';
import { moveWords } from './words.ts';

/** It holds until the server's board shows the move, whatever team-mates do meanwhile. */
function guessOf(
  board: Board,
  seat: number,
  action: Action,
): ((shown: Board) => Board) | undefined {
  if (whyIllegal(board, seat, action) || preview(board, seat, action).reveals) return undefined;
  const { moves } = playerAt(board, seat);
  return (shown) =>
    playerAt(shown, seat).moves === moves && !whyIllegal(shown, seat, action)
      ? preview(shown, seat, action).board
      : shown;
}

export const commandsOf = perModel(
  (model: Model) =>
    new Commands<AfterTheVirusTypes, never>(model.feed, {
      seat: () => model.player.value,
      watching: moveWords.watching,
      whyIllegal: (seat, command) => whyIllegal(model.board.value, seat, command),
      stage: () => stageOf(model.board.peek(), model.player.peek()),
      cancelChoices: () => undefined,
      beforeSending(commands) {
        if (!commands.some(isAction)) return;
        dismissToast();
        selectionOf(model).pick(undefined);
        selectionOf(model).opened.value = undefined;
      },
      predict(command, answered) {
        const seat = model.player.peek();
        if (seat === undefined || command.type === 'call' || command.type === 'concede')
          return false;
        const isSure = isAction(command) && !model.prediction.isBehind.peek();
        const apply = isSure ? guessOf(model.board.peek(), seat, command) : undefined;
        model.prediction.keepUntil(answered, { apply });
        return apply !== undefined;
      },
      onRefused: () => undefined,
    }),
);
