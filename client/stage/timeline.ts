import { batch, signal } from '@preact/signals';
import { sum } from '#shared/lists.ts';

/** In milliseconds. */
export interface Pace<Fact> {
  /** A fact that takes no time shares the beat of the next. */
  lengthOf(fact: Fact, next?: Fact): number;
  /** However much has happened, it is shown within this time. */
  longest: number;
}

/**
 * Deals out facts one beat after another, so that figures are seen to move in turn. It only
 * holds back the picture: the board, and all that can be done on it, is up to date.
 */
export class Timeline<Fact> {
  /** What has happened and is not shown yet. */
  readonly waiting = signal<readonly Fact[]>([]);
  /** Told of the facts that will now not be shown, since some of them are news all the same. */
  onSkipped: ((facts: readonly Fact[]) => void) | undefined;
  private readonly listeners = new Set<(beat: readonly Fact[]) => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private haste = 1;

  constructor(private readonly pace: Pace<Fact>) {}

  /** Returns the way to stop listening. */
  onBeat(listener: (beat: readonly Fact[]) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Shows the facts together, and drops whatever was still to be shown. */
  showAtOnce(facts: readonly Fact[]): void {
    batch(() => {
      this.skip();
      this.emit(facts);
    });
  }

  showInTurn(facts: readonly Fact[]): void {
    const { lengthOf, longest } = this.pace;
    const waiting = [...this.waiting.peek(), ...facts];
    this.waiting.value = waiting;
    this.haste = Math.max(1, sum(waiting, (fact) => lengthOf(fact)) / longest);
    if (this.timer === undefined) this.advance(performance.now());
  }

  skip(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const dropped = this.waiting.peek();
    if (dropped.length === 0) return;
    this.waiting.value = [];
    this.onSkipped?.(dropped);
  }

  /** A beat runs up to the next fact that takes time. One that comes late is the shorter for it. */
  private advance(dueAt: number): void {
    const { lengthOf } = this.pace;
    const waiting = this.waiting.peek();
    const last = waiting.findIndex((fact) => lengthOf(fact) > 0);
    const timed = waiting[last];
    const rest = timed ? waiting.slice(last + 1) : [];
    const nextAt = dueAt + (timed ? lengthOf(timed, rest[0]) / this.haste : 0);
    this.timer = timed && setTimeout(() => this.advance(nextAt), nextAt - performance.now());
    batch(() => {
      this.waiting.value = rest;
      this.emit(timed ? waiting.slice(0, last + 1) : waiting);
    });
  }

  private emit(beat: readonly Fact[]): void {
    if (beat.length > 0) for (const listener of this.listeners) listener(beat);
  }
}
