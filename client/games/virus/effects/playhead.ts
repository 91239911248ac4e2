import { perModel } from '#client/kit/model.ts';
import { Playhead } from '#client/kit/playhead/playhead.ts';
import { reducedMotion } from '#client/kit/preferences.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { onChange, stopAll } from '#client/kit/subscriptions.ts';
import { isClockRunning } from '#shared/games/virus/turn/clock.ts';
import type { Model } from '../model.ts';
import { PACE } from './pace.ts';

/** Under the clock nothing waits its turn. */
export const playheadOf = perModel(
  ({ board }: Model) =>
    new Playhead(PACE, () => reducedMotion.peek() || isClockRunning(board.peek())),
);

export function runPlayhead(model: Model): Stop {
  const playhead = playheadOf(model);
  return stopAll(
    playhead.follow(model.feed.news, (fact) => model.prediction.hasShown(fact)),
    onChange(
      () => model.board.value.phase,
      (phase) => phase === 'countdown' && playhead.skip(),
    ),
  );
}
