import { CALL_SHOWN_MS, isHeard } from '#client/kit/calls/calls.tsx';
import { computedByValue } from '#client/kit/computed-by-value.ts';
import { perModel } from '#client/kit/model.ts';
import type { Model } from '../model.ts';
import { turnClockOf } from '../turn/turn-clock.ts';

/** The pings that are fresh, but for those of muted players. */
export const pingsOf = perModel((model: Model) =>
  computedByValue(() => {
    const { heroes, ending } = model.board.value;
    return heroes.flatMap(({ seat, ping }) => {
      const fresh = ping && turnClockOf(model).now.value < ping.at + CALL_SHOWN_MS && !ending;
      return fresh && isHeard(model.feed, seat) ? [{ seat, ...ping }] : [];
    });
  }),
);
