import { OTHER_COMMANDS } from '#shared/games/virus/ai/recovery.ts';
import type { Board } from '#shared/games/virus/board.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';

/** About what a practised player takes over an action, and the least that one could. */
const USUAL_MS = 2200;
const QUICKEST_MS = 900;

/** How long a bot thinks before its next command. It goes by the board alone, and so tells nothing. */
export function botPause(board: Board, seat: number, now: number): number {
  const hero = board.heroes[seat];
  if (board.phase !== 'realTime' || !hero || !hasClock(board)) return QUICKEST_MS;
  const { cube, adrenaline } = hero.stock;
  if (cube + adrenaline === 0) return QUICKEST_MS;
  const unhurried = USUAL_MS + (((cube * 7 + seat * 3 + board.turn) % 5) - 2) * 200;
  const share = (board.clockEndsAt - now) / (cube + adrenaline * 3 + OTHER_COMMANDS);
  return Math.round(Math.max(QUICKEST_MS, Math.min(unhurried, share)));
}
