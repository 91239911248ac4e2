import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Feed } from '#client/app/feed.ts';
import { compact, still } from '#client/app/preferences.ts';
import { Timeline } from '#client/stage/timeline.ts';
import type { Board, Figure } from '#shared/zombie-plague/board.ts';
import type { Fact } from '#shared/zombie-plague/facts.ts';
import { PACE, stepByStep } from './pace.ts';
import { boardBefore } from './rewind.ts';

/** In steps and rolls: about one turn of a full horde. Quick players must not outrun the picture. */
const LONGEST_BACKLOG = 50;

/**
 * The cards and dice that stay in sight after the map has moved on, what came of them, and what
 * another player has decided.
 */
const REPORTED: readonly Fact['type'][] = [
  'event',
  'found',
  'attacked',
  'bit',
  'infectionRolled',
  'engineTried',
  'nerveRolled',
  'killed',
  'wounded',
  'turned',
  'gunEmptied',
  'epilogueBegan',
  'tradeDeclined',
  'conceded',
];

/** The game as far as it has been shown. Only this lags: the board and its controls never do. */
export class Show {
  readonly timeline = new Timeline(PACE);
  readonly board = computed(() =>
    boardBefore(this.now.value, this.timeline.waiting.value, this.memory),
  );
  readonly caughtUp = computed(() => this.timeline.waiting.value.length === 0);
  /** Of the latest input that had anything to report. */
  readonly latest = signal<readonly Fact[]>([]);
  readonly report = computed(() =>
    this.latest.value.filter((fact) => !this.timeline.waiting.value.includes(fact)),
  );
  private readonly memory = new Map<string, Figure>();

  constructor(private readonly now: ReadonlySignal<Board>) {}

  /** Returns the way to stop. */
  follow({ news }: Feed, wasPredicted: (fact: Fact) => boolean): () => void {
    const before = news.peek();
    const stops = [
      this.now.subscribe(({ humans, zombies }) => {
        for (const figure of [...Object.values(humans), ...Object.values(zombies)])
          this.memory.set(figure.id, figure);
      }),
      news.subscribe((facts) => facts === before || this.take(facts as Fact[], wasPredicted)),
      () => this.timeline.skip(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  animate(facts: readonly Fact[]): void {
    // What was taken back cannot be rewound through, so it ends whatever was still to be shown.
    const isUndone = facts.some(({ type }) => type === 'undone');
    if (this.timeline.waiting.peek().length > LONGEST_BACKLOG) this.timeline.skip();
    if (document.hidden) this.timeline.skip();
    else if (still.peek() || isUndone) this.timeline.showAtOnce(facts);
    else this.timeline.showInTurn(facts.flatMap(stepByStep));
  }

  /** Only on a phone, where it lies over the map. */
  putReportAway(): void {
    if (compact.peek()) this.latest.value = [];
  }

  private take(facts: readonly Fact[], wasPredicted: (fact: Fact) => boolean): void {
    const reported = facts.filter(({ type }) => REPORTED.includes(type));
    // A replay that has jumped sends no facts.
    if (reported.length > 0 || facts.length === 0) this.latest.value = reported;
    if (facts.length === 0) this.timeline.skip();
    else this.animate(facts.filter((fact) => !wasPredicted(fact)));
  }
}
