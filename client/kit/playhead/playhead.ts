import type { ReadonlySignal } from '@preact/signals';
import { batch, computed, signal } from '@preact/signals';
import { sum } from '#shared/lists.ts';
import type { Stop } from '../subscriptions.ts';
import { onChange, stopAll } from '../subscriptions.ts';

/** In milliseconds. */
export interface Pace<Fact> {
  /** A fact that takes no time shares the beat of the next. */
  lengthOf(fact: Fact, next?: Fact): number;
  /** However much has happened, it is shown within this time. */
  longest: number;
  /** If more facts than this still wait when news comes, they are skipped. */
  backlog: number;
  /** Splits a fact that is shown in several beats. */
  beatsOf?(fact: Fact): Fact[];
}

/**
 * Deals out facts one beat after another, so that figures are seen to move in turn. It only
 * holds back the picture: the board, and all that can be done on it, is up to date.
 */
export class Playhead<Fact> {
  /** What has happened and is not shown yet. */
  readonly waiting = signal<readonly Fact[]>([]);
  readonly caughtUp = computed(() => this.waiting.value.length === 0);
  private readonly skipListeners = new Set<(facts: readonly Fact[]) => void>();
  private readonly listeners = new Set<(beat: readonly Fact[]) => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private haste = 1;

  constructor(
    private readonly pace: Pace<Fact>,
    /** Whether these facts must not wait their turn, as under a clock or with reduced motion. */
    private readonly isUrgent: (facts: readonly Fact[]) => boolean,
  ) {}

  /** Shows the news of a feed, but for what has been predicted. */
  follow(news: ReadonlySignal<readonly Fact[]>, wasPredicted: (fact: Fact) => boolean): Stop {
    const take = (facts: readonly Fact[]): void => {
      // A replay that has jumped sends no facts.
      if (facts.length === 0) this.skip();
      else this.show(facts.filter((fact) => !wasPredicted(fact)));
    };
    return stopAll(
      onChange(() => news.value, take),
      () => this.skip(),
    );
  }

  onBeat(listener: (beat: readonly Fact[]) => void): Stop {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Tells of the facts that will now not be shown, since some of them are news all the same. */
  onSkipped(listener: (facts: readonly Fact[]) => void): Stop {
    this.skipListeners.add(listener);
    return () => this.skipListeners.delete(listener);
  }

  /** Quick players must not outrun the picture, and a hidden tab comes back to no backlog. */
  show(facts: readonly Fact[]): void {
    const { backlog, beatsOf } = this.pace;
    if (document.hidden || this.waiting.peek().length > backlog) this.skip();
    if (document.hidden) return;
    if (this.isUrgent(facts)) this.showAtOnce(facts);
    else this.showInTurn(beatsOf ? facts.flatMap(beatsOf) : facts);
  }

  /** Shows the facts together, and drops whatever was still to be shown. */
  showAtOnce(facts: readonly Fact[]): void {
    batch(() => {
      this.skip();
      this.emit(facts);
    });
  }

  private showInTurn(facts: readonly Fact[]): void {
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
    for (const listener of this.skipListeners) listener(dropped);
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
