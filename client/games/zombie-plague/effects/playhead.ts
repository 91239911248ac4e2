import { computed } from '@preact/signals';
import { perModel } from '#client/kit/model.ts';
import { Playhead } from '#client/kit/playhead/playhead.ts';
import { reducedMotion } from '#client/kit/preferences.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Figure } from '#shared/games/zombie-plague/board.ts';
import type { Model } from '../model.ts';
import { PACE } from './pace.ts';
import { boardBefore } from './rewind.ts';

export const playheadOf = perModel(
  (_: Model) =>
    // What was taken back cannot be rewound through, so it ends whatever was still to be shown.
    new Playhead(
      PACE,
      (facts) => reducedMotion.peek() || facts.some(({ type }) => type === 'undone'),
    ),
);

/** Each figure as it was last seen, so that one which has left the board can still be drawn. */
const lastSeenOf = perModel((_: Model) => new Map<string, Figure>());

/** The game as far as it has been shown. Only this lags: the board and its controls never do. */
export const shownBoardOf = perModel((model: Model) =>
  computed(() =>
    boardBefore(model.board.value, playheadOf(model).waiting.value, lastSeenOf(model)),
  ),
);

export function runPlayhead(model: Model): Stop {
  return stopAll(
    model.board.subscribe(({ humans, zombies }) => {
      for (const figure of [...Object.values(humans), ...Object.values(zombies)])
        lastSeenOf(model).set(figure.id, figure);
    }),
    playheadOf(model).follow(model.feed.news, (fact) => model.prediction.hasShown(fact)),
  );
}
