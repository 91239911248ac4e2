import type { Steps } from './table/engine/steps.ts';

/** How long background work may go on in one turn of the event loop. A step that has begun is finished. */
const SLICE_MS = 2;
/** How long a slice waits for people's commands to be answered. On a busy server there is always one. */
const LONGEST_HOLD_MS = 10;

/** The kinds of work take turns, so no amount of one holds up another. */
export type Lane = 'joins' | 'loads' | 'sockets' | 'watchedBots' | 'bots' | 'replays' | 'upkeep';

/** Long work awaits this between its steps. */
export type Pause = () => Promise<void>;

/** Lets waiting steps run, lane by lane, for a slice of time whenever `whenFree` allows one. */
class Slices<Kind> {
  /** The lane that was served last is last. */
  private readonly lanes = new Map<Kind, (() => void)[]>();
  private isRunning = false;

  constructor(
    private readonly now: () => number,
    private readonly whenFree: (run: () => void) => void,
  ) {}

  turn(lane: Kind): Promise<void> {
    return new Promise((go) => {
      const waiting = this.lanes.get(lane) ?? [];
      waiting.push(go);
      this.lanes.set(lane, waiting);
      if (!this.isRunning) this.awaitNextSlice();
    });
  }

  private awaitNextSlice(): void {
    this.isRunning = true;
    this.whenFree(() => this.runStep(this.now() + SLICE_MS));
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

/** Keeps all long work to a slice of each turn of the event loop. */
export class Background {
  /** A long input, even a bot's, holds up its table's queue, where a person may be waiting. So these give way to nothing. */
  private readonly longInputs: Slices<'input'>;
  private readonly others: Slices<Lane>;
  private commandsUnderWay = 0;
  private held: { timer: NodeJS.Timeout; run: () => void } | undefined;

  constructor(private readonly now: () => number = () => performance.now()) {
    this.longInputs = new Slices(now, setImmediate);
    this.others = new Slices(now, (run) =>
      setImmediate(() => {
        if (this.commandsUnderWay === 0) run();
        else this.held = { run, timer: setTimeout(() => this.endHold(), LONGEST_HOLD_MS) };
      }),
    );
  }

  /** Resolves when one step may run. The step is all that follows without waiting for anything outside. */
  turn(lane: Lane): Promise<void> {
    return this.others.turn(lane);
  }

  pauseIn(lane: Lane): Pause {
    return () => this.turn(lane);
  }

  /** An input begins at once, and takes its turn among the long ones each time that it has used up a slice. */
  async inSlices<Result>(steps: Steps<Result>): Promise<Result> {
    for (let began = this.now(); ; ) {
      const step = steps.next();
      if (step.done) return step.value;
      if (this.now() - began < SLICE_MS) continue;
      await this.longInputs.turn('input');
      began = this.now();
    }
  }

  /** A command takes several turns of the event loop, and should not wait for a slice in each. */
  async giveWayTo<Result>(command: Promise<Result>): Promise<Result> {
    this.commandsUnderWay += 1;
    try {
      return await command;
    } finally {
      this.commandsUnderWay -= 1;
      if (this.commandsUnderWay === 0) this.endHold();
    }
  }

  private endHold(): void {
    if (!this.held) return;
    clearTimeout(this.held.timer);
    setImmediate(this.held.run);
    this.held = undefined;
  }
}
