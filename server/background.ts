/** How long background work may go on in one turn of the event loop. A step that has begun is finished. */
const SLICE_MS = 2;

/** How long a slice waits for people's commands to be answered. On a busy server there is always one. */
const LONGEST_HOLD_MS = 10;

/** The kinds of work take turns, so no amount of one holds up another. */
export type Lane = 'joins' | 'loads' | 'sockets' | 'watchedBots' | 'bots' | 'replays' | 'upkeep';

/** Long work awaits this between its steps. */
export type Pause = () => Promise<void>;

/** Keeps all that nobody under a clock is waiting for to a slice of each turn of the event loop. */
export class Background {
  /** The lane that was served last is last. */
  private readonly lanes = new Map<Lane, (() => void)[]>();
  private isRunning = false;
  private commandsUnderWay = 0;
  private hold: NodeJS.Timeout | undefined;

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

  /** A command takes several turns of the event loop, and should not wait for a slice in each. */
  async giveWayTo<Result>(command: Promise<Result>): Promise<Result> {
    this.commandsUnderWay += 1;
    try {
      return await command;
    } finally {
      this.commandsUnderWay -= 1;
      if (this.commandsUnderWay === 0 && this.hold) this.endHold();
    }
  }

  private awaitNextSlice(): void {
    this.isRunning = true;
    setImmediate(() => {
      if (this.commandsUnderWay === 0) this.runStep(this.now() + SLICE_MS);
      else this.hold = setTimeout(() => this.endHold(), LONGEST_HOLD_MS);
    });
  }

  private endHold(): void {
    clearTimeout(this.hold);
    this.hold = undefined;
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
