import { computedByValue } from '#client/kit/computed-by-value.ts';
import { perModel } from '#client/kit/model.ts';
import type { Model } from '../model.ts';
import { turnClockOf } from '../turn/turn-clock.ts';

const PING_SHOWN_MS = 4000;

/** The pings that are fresh, but for those of muted players. */
export const pingsOf = perModel((model: Model) =>
  computedByValue(() => {
    const { heroes, ending } = model.board.value;
    return heroes.flatMap(({ seat, ping }) => {
      const muted = model.feed.chat?.isMuted({ channel: 'players', name: model.nameOf(seat) });
      const fresh = ping && turnClockOf(model).now.value < ping.at + PING_SHOWN_MS && !ending;
      return fresh && (!muted || seat === model.hero.value?.seat) ? [{ seat, ...ping }] : [];
    });
  }),
);
