import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { perModel } from '#client/kit/model.ts';
import type { Model } from '../model.ts';

/** The last turn whose news the player has put away, in a game with no ready check. */
export const briefOf = perModel(({ board, feed }: Model) => {
  const readTurn = new UnsentChoice(feed, 'brief', () => '', 0);
  const putAway = (): void => {
    readTurn.value = board.peek().turn;
  };
  return { readTurn, putAway };
});
