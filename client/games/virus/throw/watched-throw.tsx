import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { computedByValue } from '#client/kit/computed-by-value.ts';
import { perModel } from '#client/kit/model.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { roundOf } from '#shared/games/virus/combat/combat.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { fightWords } from '../combat/words.ts';
import { followingOf } from '../map/following.ts';
import { type Model, useModel } from '../model.ts';
import type { ThrowReport } from './report.ts';
import { reportOf } from './report.ts';
import { ThrowSummary } from './throw-summary.tsx';

/** A quick player or a bot spends a throw before its pieces have landed. */
const LINGER_MS = 2200;

/** Somebody else's open throw: the followed hero's, or with none followed the one that came first. */
function openThrow(model: Model): ThrowReport | undefined {
  const [board, own] = [model.board.value, model.hero.value];
  const followed = own?.status === 'inside' ? undefined : followingOf(model).focus.value;
  const round = followed
    ? roundOf(board, followed.seat)
    : Object.values(board.rounds).find((one) => one !== model.round.value);
  return round && reportOf(board, round, followed?.seat ?? round.spender);
}

export const watchedThrowOf = perModel((model: Model) => {
  const latest = signal<ThrowReport | undefined>(undefined);
  const run = (): Stop => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = (report?: ThrowReport): void => {
      latest.value = report;
    };
    return computedByValue(() => openThrow(model)).subscribe((report) => {
      clearTimeout(timer);
      if (report || model.feed.viewMode === 'replay') show(report);
      else timer = setTimeout(() => show(), LINGER_MS);
    });
  };
  return { latest, run };
});

/** A hero's dock is their own, and a broadcast has none. */
export function showsThrowsOnMap(model: Model): boolean {
  return model.hero.value?.status === 'inside' || model.feed.viewMode === 'broadcast';
}

export function WatchedThrow({ report }: { report: ThrowReport }): JSX.Element {
  const { seat } = report.thrown;
  return (
    <>
      <p class="row">
        <HeroBadge seat={seat} />
        <strong>{fightWords.throwing(useModel().nameOf(seat))}</strong>
      </p>
      <ThrowSummary report={report} />
    </>
  );
}

/** Taps pass through it to the map. */
export function ThrowOnMap(): JSX.Element | null {
  const model = useModel();
  const report = watchedThrowOf(model).latest.value;
  if (!report || !showsThrowsOnMap(model) || model.board.value.ending) return null;
  return (
    <div key={report.round} class="panel throw-on-map">
      <WatchedThrow report={report} />
    </div>
  );
}
