import type { Cancel, WallClock } from './clock.ts';
import { isBotPlaying, type TableState } from './state.ts';

const HUMAN_PACE_MS = 900;

/**
 * Gives each bot a turn to think after every change. A bot with nothing to do sleeps until the
 * next one, and even an instant bot yields to the event loop between its inputs.
 */
export class BotDriver {
  private readonly thinking = new Map<number, Cancel>();

  constructor(
    private readonly wall: WallClock,
    private readonly takeTurn: (seat: number) => void,
  ) {}

  wake(state: TableState): void {
    if (state.status !== 'playing') return;
    const delay = state.botPace === 'instant' ? 0 : HUMAN_PACE_MS;
    for (const [seat, holder] of state.seats.entries()) {
      if (!isBotPlaying(holder) || this.thinking.has(seat)) continue;
      const cancel = this.wall.after(delay, () => {
        this.thinking.delete(seat);
        this.takeTurn(seat);
      });
      this.thinking.set(seat, cancel);
    }
  }

  stop(): void {
    for (const cancel of this.thinking.values()) cancel();
    this.thinking.clear();
  }
}
