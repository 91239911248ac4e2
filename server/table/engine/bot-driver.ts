import { isBotPlaying, type TableState } from '../state.ts';
import type { Cancel, WallClock } from './clock.ts';

interface Bots {
  pauseOf(seat: number): number;
  takeTurn(seat: number, watching: boolean): void;
}

/**
 * Gives each bot a turn to think after every change. Even an instant bot yields to the event loop
 * between its inputs.
 */
export class BotDriver {
  private readonly thinking = new Map<number, { cancel: Cancel; watching: boolean }>();

  constructor(
    private readonly wall: WallClock,
    private readonly bots: Bots,
  ) {}

  wake({ status, seats, botPace }: TableState): void {
    if (status !== 'playing') return;
    for (const [seat, holder] of seats.entries()) {
      const thought = this.thinking.get(seat);
      if (!isBotPlaying(holder) || thought?.watching === false) continue;
      thought?.cancel();
      this.think(seat, botPace === 'instant' ? 0 : this.bots.pauseOf(seat), false);
    }
  }

  /** Has a bot that found nothing to do look again in a while, even if nothing changes. */
  watch(seat: number): void {
    if (!this.isThinking(seat)) this.think(seat, this.bots.pauseOf(seat), true);
  }

  isThinking(seat: number): boolean {
    return this.thinking.has(seat);
  }

  stop(): void {
    for (const { cancel } of this.thinking.values()) cancel();
    this.thinking.clear();
  }

  private think(seat: number, delay: number, watching: boolean): void {
    const cancel = this.wall.after(delay, () => {
      this.thinking.delete(seat);
      this.bots.takeTurn(seat, watching);
    });
    this.thinking.set(seat, { cancel, watching });
  }
}
