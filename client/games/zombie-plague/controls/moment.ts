import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { stageOf } from '#shared/games/zombie-plague/commands.ts';
import type { Model } from '../model.ts';

/** It changes with every step, deed and undo of a turn. */
export function momentOf(board: Board): string {
  const { acting = '', humans, zombies, undoable } = board;
  return [stageOf(board), undoable, (humans[acting] ?? zombies[acting])?.points].join();
}

/** Something half chosen, which any change of the board drops. */
export function choiceOfMoment<Choice>(
  model: Model,
  name: string,
): UnsentChoice<Choice | undefined> {
  const moment = (): string => momentOf(model.board.value);
  return new UnsentChoice<Choice | undefined>(model.feed, name, moment, undefined);
}
