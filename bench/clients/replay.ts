import { required } from '#shared/lists.ts';
import type { Recording, Step } from '../replayed-game.ts';
import type { Line } from './line.ts';

/** How one table of one server is spoken to. */
export interface Dialect {
  frameOf(step: Step, position: number): Uint8Array | string;
  /** How many frames that count the four players get for a step, together. */
  awaitedFor(step: Step): number;
  /** Whether a frame counts. One that tells of a refusal throws, which ends the run. */
  counts(frame: Buffer, position: number, line: Line): boolean;
}

/** Opens a table of four, with its game started. They must be opened one at a time. */
export type Opener = () => Promise<Replay>;

/** Four clients who play a recording, one command at a time. */
export class Replay {
  position = 0;
  private awaited = 0;
  private finishStep = (): void => {};

  constructor(
    /** What a spectator would ask for. */
    readonly id: string,
    readonly recording: Recording,
    private readonly lines: Line[],
    private readonly dialect: Dialect,
  ) {
    this.listen();
  }

  get nextStep(): Step | undefined {
    return this.recording.steps[this.position];
  }

  get bytesReceived(): number {
    return this.lines.reduce((sum, line) => sum + line.bytesReceived, 0);
  }

  /** Resolves once the command has been accepted, and the last player has all that it caused. */
  playStep(): Promise<void> {
    const step = required(this.nextStep, 'step');
    return new Promise((resolve) => {
      this.finishStep = resolve;
      this.awaited = this.dialect.awaitedFor(step);
      required(this.lines[step.seat], 'line').send(this.dialect.frameOf(step, this.position));
    });
  }

  /** As fast as the server answers. Each step's milliseconds are added to `latencies`. */
  async playTo(position: number, latencies: number[] = []): Promise<void> {
    while (this.position < position && this.nextStep) {
      const sent = performance.now();
      await this.playStep();
      latencies.push(performance.now() - sent);
    }
  }

  /** The players ignore what they are sent until the work is done. */
  async aside(work: (lines: Line[]) => Promise<unknown>): Promise<void> {
    for (const line of this.lines) line.onFrame = () => {};
    await work(this.lines);
    this.listen();
  }

  close(): Promise<void> {
    return this.aside((lines) => Promise.all(lines.map((line) => line.close())));
  }

  private listen(): void {
    for (const line of this.lines) line.onFrame = (frame) => this.hear(frame, line);
  }

  private hear(frame: Buffer, line: Line): void {
    if (!this.dialect.counts(frame, this.position, line)) return;
    // One frame too many would end every later step early, and flatter its latency.
    if (--this.awaited < 0) throw new Error(`An unexpected frame before step ${this.position}`);
    if (this.awaited > 0) return;
    this.position += 1;
    this.finishStep();
  }
}

/** Gives the recordings in turn, and then again. */
export function inTurn(recordings: Recording[]): () => Recording {
  let taken = 0;
  return () => required(recordings[taken++ % recordings.length], 'recording');
}
