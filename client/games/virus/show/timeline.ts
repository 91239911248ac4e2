import { batch, signal } from '@preact/signals';
import { sum } from '#shared/lists.ts';
import type { Fact } from '#shared/virus/facts.ts';

export const HERO_STEP_MS = 120;
export const CREATURE_STEP_MS = 220;
export const SLIDE_MS = 700;
/** The pause in which the eye finds the next group. */
const NEXT_GROUP_MS = 260;
/** However much has happened, it is shown within this time. */
const LONGEST_SHOW_MS = 7000;

const BEATS_MS: Partial<Record<Fact['type'], number>> = {
  groupMoved: CREATURE_STEP_MS + 40,
  groupPushed: CREATURE_STEP_MS,
  groupStopped: 350,
  groupLayDown: 200,
  groupLeft: 200,
  tokenBroken: 300,
  creaturePlaced: 180,
  creatureKilled: 160,
  blast: 450,
  wounded: 450,
  trapLaid: 300,
  roomSlid: SLIDE_MS,
  roomDrawn: 300,
  noRoomFits: 350,
  scenarioRoomLaid: 450,
  childMoved: CREATURE_STEP_MS + 130,
  crowned: 600,
  uncrowned: 300,
  mutated: 300,
  bossHurt: 300,
  bossHealed: 300,
  cameBack: 450,
  caughtMorbo: 450,
  demandFailed: 450,
};

function lengthOf(fact: Fact, next?: Fact): number {
  const goesOn =
    fact.type !== 'groupMoved' || (next?.type === 'groupMoved' && next.from === fact.to);
  return (BEATS_MS[fact.type] ?? 0) + (goesOn ? 0 : NEXT_GROUP_MS);
}

/**
 * Deals out the facts of the slow phase one beat after another, so that groups are seen to move in
 * turn. It only holds back the picture: the board, and all that can be done on it, is up to date.
 */
export class Timeline {
  /** What has happened and is not shown yet. */
  readonly waiting = signal<readonly Fact[]>([]);
  /** Told of the facts that will now not be shown, since some of them are news all the same. */
  onSkipped: ((facts: readonly Fact[]) => void) | undefined;
  private readonly listeners = new Set<(beat: readonly Fact[]) => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private haste = 1;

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
    const waiting = [...this.waiting.peek(), ...facts];
    this.waiting.value = waiting;
    this.haste = Math.max(1, sum(waiting, (fact) => lengthOf(fact)) / LONGEST_SHOW_MS);
    if (this.timer === undefined) this.advance();
  }

  skip(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const dropped = this.waiting.peek();
    if (dropped.length === 0) return;
    this.waiting.value = [];
    this.onSkipped?.(dropped);
  }

  /** A beat runs up to the next fact that takes time. */
  private advance(): void {
    const waiting = this.waiting.peek();
    const last = waiting.findIndex((fact) => lengthOf(fact) > 0);
    const timed = waiting[last];
    const rest = timed ? waiting.slice(last + 1) : [];
    this.timer = timed && setTimeout(() => this.advance(), lengthOf(timed, rest[0]) / this.haste);
    batch(() => {
      this.waiting.value = rest;
      this.emit(timed ? waiting.slice(0, last + 1) : waiting);
    });
  }

  private emit(beat: readonly Fact[]): void {
    if (beat.length > 0) for (const listener of this.listeners) listener(beat);
  }
}
