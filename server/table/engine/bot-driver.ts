import { isBotPlaying, type TableState } from '../state.ts';
import type { Cancel, WallClock } from './clock.ts';

interface Bots {
  pauseOf(seat: number): number;
  /** Nothing if a bot need not wait for other work. */
  awaitSlice(): Promise<void> | undefined;
  takeTurn(seat: number, watching: boolean): Promise<unknown>;
}

interface Thought {
  cancel: Cancel;
  watching: boolean;
}

/** Gives each bot a turn to think after every change. */
export class BotDriver {
  private readonly thinking = new Map<number, Thought>();
  /** Those whose pause is over. They go one at a time, or a slice would pay only for queueing them. */
  private readonly due = new Map<number, Thought>();
  private isBusy = false;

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
      this.due.delete(seat);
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
    this.due.clear();
  }

  private think(seat: number, delay: number, watching: boolean): void {
    const cancel = this.wall.after(delay, () => {
      this.due.set(seat, thought);
      this.playDue();
    });
    const thought = { cancel, watching };
    this.thinking.set(seat, thought);
  }

  private async playDue(): Promise<void> {
    if (this.isBusy || this.due.size === 0) return;
    const slice = this.bots.awaitSlice();
    if (slice) {
      this.isBusy = true;
      await slice.then(() => this.playFirst());
      this.isBusy = false;
    } else this.playFirst();
    this.playDue();
  }

  private playFirst(): Promise<unknown> | undefined {
    const [first] = this.due;
    if (!first) return undefined;
    const [seat, { watching }] = first;
    this.due.delete(seat);
    this.thinking.delete(seat);
    return this.bots.takeTurn(seat, watching);
  }
}
