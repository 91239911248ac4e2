export type Cancel = () => void;

/** Real time. Tests bring their own, which they move by hand. */
export interface WallClock {
  now(): number;
  after(milliseconds: number, run: () => void): Cancel;
}

export const systemClock: WallClock = {
  // It counts from 1970, so that a stored moment outlasts the process, and it never jumps.
  now: () => performance.timeOrigin + performance.now(),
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

/** Game time: whole milliseconds that pass only while a table is playing. */
export class GameClock {
  private runningSince: number | undefined;

  constructor(
    private readonly wall: WallClock,
    private time: number,
  ) {}

  get running(): boolean {
    return this.runningSince !== undefined;
  }

  now(): number {
    const elapsed = this.runningSince === undefined ? 0 : this.wall.now() - this.runningSince;
    return this.time + Math.floor(elapsed);
  }

  set(time: number, running: boolean): void {
    this.time = time;
    this.runningSince = running ? this.wall.now() : undefined;
  }
}
