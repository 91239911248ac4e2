import { snapshotOf } from '#server/table/engine/draft.ts';
import type { Player } from '#shared/games/after-the-virus/board.ts';
import { required } from '#shared/lists.ts';
import type { Seated } from './play.ts';

// AV-20. An action that can be taken back has changed nothing but its own player.

export function keepForUndo({ board, player, hidden }: Seated): void {
  if (board.withUndo) player.undoable = hidden.undo.push(snapshotOf(player));
}

/** Nothing that this player has done so far can be taken back. */
export function makeFinal({ player, hidden }: Seated): void {
  if (player.undoable === 0) return;
  hidden.undo = [];
  player.undoable = 0;
}

export function undo({ seat, player, hidden, tell }: Seated): void {
  const earlier: Player = snapshotOf(required(hidden.undo.pop(), 'action to undo'));
  const { call, conceded, moves, ...restored } = earlier;
  Object.assign(player, restored, { done: false, moves: player.moves + 1 });
  tell({ type: 'undone', seat });
}
