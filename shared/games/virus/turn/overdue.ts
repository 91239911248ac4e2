import type { Board } from '../board.ts';
import { hasClock } from './clock.ts';

/** How long a player is awaited before the others may apply the suggestion. */
export const OVERDUE_AFTER_MS = 20_000;
/** A go is several decisions, and it is an opponent who would cut it short. */
const BOSS_GO_PATIENCE_MS = 90_000;
/** A game with no clock may be played over days. */
const UNTIMED_PATIENCE_MS = 24 * 60 * 60_000;

/** When the others may move on without this player. */
export function overdueAt(board: Board, { kind, since }: Board['awaited'][number]): number {
  if (!hasClock(board)) return since + UNTIMED_PATIENCE_MS;
  return since + (kind === 'bossGo' ? BOSS_GO_PATIENCE_MS : OVERDUE_AFTER_MS);
}

/** The other seats that have kept the table waiting long enough to be moved on. */
export function overdueSeats(board: Board, asker: number, now: number): number[] {
  if (board.phase === 'realTime' || board.phase === 'overtime') return [];
  return board.awaited
    .filter((one) => one.seat !== asker && now >= overdueAt(board, one))
    .map(({ seat }) => seat);
}
