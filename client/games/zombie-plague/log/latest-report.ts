import { computed, signal } from '@preact/signals';
import { perModel } from '#client/kit/model.ts';
import { compact } from '#client/kit/preferences.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { onChange } from '#client/kit/subscriptions.ts';
import type { Fact } from '#shared/games/zombie-plague/facts.ts';
import { playheadOf } from '../effects/playhead.ts';
import type { Model } from '../model.ts';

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

class LatestReport {
  /** Of the latest input that had anything to report. */
  private readonly latest = signal<readonly Fact[]>([]);
  readonly shown = computed(() =>
    this.latest.value.filter((fact) => !playheadOf(this.model).waiting.value.includes(fact)),
  );

  constructor(private readonly model: Model) {}

  run(): Stop {
    return onChange(
      () => this.model.feed.news.value,
      (facts) => {
        const reported = facts.filter(({ type }) => REPORTED.includes(type));
        // A replay that has jumped sends no facts.
        if (reported.length > 0 || facts.length === 0) this.latest.value = reported;
      },
    );
  }

  /** Only on a phone, where it lies over the map. */
  putAway(): void {
    if (compact.peek()) this.latest.value = [];
  }
}

export const reportOf = perModel((model: Model) => new LatestReport(model));
