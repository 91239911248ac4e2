/** How long background work may go on in one turn of the event loop. A step that has begun is finished. */
const SLICE_MS = 2;

/** The kinds of work take turns, so no amount of one holds up another. */
export type Lane = 'joins' | 'loads' | 'sockets' | 'watchedBots' | 'bots' | 'replays' | 'upkeep';

/** Long work awaits this between its steps. */
export type Pause = () => Promise<void>;

/** Keeps all that nobody under a clock is waiting for to a slice of each turn of the event loop. */
export class Background {
  /** The lane that was served last is last. */
  private readonly lanes = new Map<Lane, (() => void)[]>();
  private isRunning = false;

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** Resolves when one step may run. The step is all that follows without waiting for anything outside. */
  turn(lane: Lane): Promise<void> {
    return new Promise((go) => {
      const waiting = this.lanes.get(lane) ?? [];
      waiting.push(go);
      this.lanes.set(lane, waiting);
      if (!this.isRunning) this.awaitNextSlice();
    });
  }

  pauseIn(lane: Lane): Pause {
    return () => this.turn(lane);
  }

  private awaitNextSlice(): void {
    this.isRunning = true;
    setImmediate(() => this.runStep(this.now() + SLICE_MS));
  }

  private runStep(sliceEnd: number): void {
    const [next] = this.lanes;
    if (!next) this.isRunning = false;
    else if (this.now() >= sliceEnd) this.awaitNextSlice();
    else {
      const [lane, waiting] = next;
      waiting.shift()?.();
      this.lanes.delete(lane);
      if (waiting.length > 0) this.lanes.set(lane, waiting);
      // A tick that is asked for from a promise's callback follows all the other callbacks, and so the whole step.
      queueMicrotask(() => process.nextTick(() => this.runStep(sliceEnd)));
    }
  }
}
