import type { Board } from '../board.ts';

export function hasClock({ seconds }: Board): boolean {
  return seconds > 0;
}

/** From the 3-2-1 to the last throw of overtime. */
export function isClockRunning({ phase }: Board): boolean {
  return phase === 'countdown' || phase === 'realTime' || phase === 'overtime';
}

/** V-51: under strict silence nobody plans while the clock is stopped. */
export function isSilent(board: Board, paused = false): boolean {
  return board.strictSilence && board.phase !== 'ended' && (paused || !isClockRunning(board));
}
