import { snapshotOf } from '#server/table/engine/draft.ts';
import { patchDraft, patchesBetween } from '#server/table/engine/patches.ts';
import type { Steps } from '#server/table/engine/steps.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { required } from '#shared/lists.ts';
import type { Play } from './play.ts';

function position({ board }: Play): Partial<Board> {
  const { prompt, promptsAsked, undoable, ...rest } = snapshotOf(board);
  return rest;
}

/**
 * Runs a command so that it can be taken back, unless something in it calls `makeFinal`. Until then
 * nothing in the vault has changed, so it is enough to restore the board.
 */
export function* undoably(play: Play, work: Steps): Steps {
  const before = position(play);
  // It counts while it runs, or a turn would end by itself with its last point.
  play.board.undoable += 1;
  yield* work;
  if (play.board.undoable === 0) return;
  const patches = patchesBetween(position(play), before);
  if (patches.length > 0) play.vault.undo.push(patches);
  play.board.undoable = play.vault.undo.length;
}

export function undo(play: Play, seat: number): void {
  const { board, vault } = play;
  play.tell({ type: 'undone', seat });
  if (board.prompt) {
    delete board.prompt;
    return;
  }
  patchDraft(board, snapshotOf(required(vault.undo.pop(), 'command to undo')));
  board.undoable = vault.undo.length;
}
