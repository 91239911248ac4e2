import type { Ending } from '#shared/games/after-the-virus/board.ts';
import type { Seated } from '../engine/play.ts';

export function end({ board, tell }: Seated, ending: Ending): void {
  if (board.ending) return;
  Object.assign(board, { phase: 'ended', ending });
  tell({ type: 'ended', ...ending });
}
