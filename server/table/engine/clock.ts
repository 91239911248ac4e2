import { STALL_MS, StallWatch } from './stalls.ts';

export type Cancel = () => void;

/** Real time. Tests bring their own, which they move by hand. */
export interface WallClock {
  now(): number;
  after(milliseconds: number, run: () => void): Cancel;
  /** A clock that is moved by hand has none. */
  stalls?: StallWatch;
}

export const systemClock: WallClock = {
  // It counts from 1970, so that a stored moment outlasts the process, and it never jumps.
  now: () => performance.timeOrigin + performance.now(),
  stalls: new StallWatch(() => performance.now()),
  after(milliseconds, run) {
    if (milliseconds <= 0) {
      const immediate = setImmediate(run);
      return () => clearImmediate(immediate);
    }
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** A timer that is set for one moment at most: setting it again replaces the earlier one. */
export class Alarm {
  private cancel: Cancel | undefined;

  constructor(
    private readonly wall: WallClock,
    private readonly ring: () => void,
  ) {}

  set(milliseconds: number): void {
    this.clear();
    this.cancel = this.wall.after(milliseconds, this.ring);
  }

  clear(): void {
    this.cancel?.();
  }
}

/** Game time: whole milliseconds that pass only while a table is playing, and its server can answer. */
export class GameClock {
  private runningSince: number | undefined;
  private latest = 0;

  constructor(
    private readonly wall: WallClock,
    private time: number,
  ) {}

  get running(): boolean {
    return this.runningSince !== undefined;
  }

  now(): number {
    const elapsed = this.runningSince === undefined ? 0 : this.servedMs() - this.runningSince;
    // The two readings in `servedMs` are a moment apart, which must not turn time back.
    this.latest = Math.max(this.latest, this.time + Math.floor(elapsed));
    return this.latest;
  }

  set(time: number, running: boolean): void {
    this.time = time;
    this.latest = time;
    this.runningSince = running ? this.servedMs() : undefined;
  }

  /** Goes back to a time since which the table could take no input, if that was a stall. It says whether it was. */
  forgiveSince(time: number): boolean {
    if (!this.wall.stalls || this.now() - time < STALL_MS) return false;
    this.set(time, this.running);
    return true;
  }

  private servedMs(): number {
    const stalled = this.wall.stalls?.totalMs() ?? 0;
    return this.wall.now() - stalled;
  }
}
