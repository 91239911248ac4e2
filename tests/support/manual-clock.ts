import type { Cancel, WallClock } from '#server/table/engine/clock.ts';

interface Timer {
  due: number;
  run: () => void;
}

/** A wall clock that stands still until a test moves it. What is due at once still runs by itself. */
export class ManualClock implements WallClock {
  private readonly timers = new Set<Timer>();

  constructor(private time = 0) {}

  now(): number {
    return this.time;
  }

  after(milliseconds: number, run: () => void): Cancel {
    if (milliseconds <= 0) {
      const immediate = setImmediate(run);
      return () => clearImmediate(immediate);
    }
    const timer = { due: this.time + milliseconds, run };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Jumps ahead, then runs the timers that have fallen due, earliest first. */
  advance(milliseconds: number): void {
    this.time += milliseconds;
    const due = [...this.timers].filter((timer) => timer.due <= this.time);
    for (const timer of due.sort((one, other) => one.due - other.due)) {
      if (this.timers.delete(timer)) timer.run();
    }
  }
}
