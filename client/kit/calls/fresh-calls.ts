import { type ReadonlySignal, signal } from '@preact/signals';
import type { Feed } from '../feed.ts';
import { play, type Sound } from '../playhead/sound.ts';
import { onChange, type Stop } from '../subscriptions.ts';
import { CALL_SHOWN_MS, isHeard } from './calls.tsx';

const CALL_SOUND: Sound = [{ hertz: 1480, wave: 'sine', fade: 0.3, gain: 0.5 }];

/** The calls that were made a moment ago: the latest of each seat. */
export function freshCalls<Call extends { seat: number }>(
  feed: Feed,
  callsInNews: () => Call[],
): { fresh: ReadonlySignal<readonly Call[]>; run(): Stop } {
  const fresh = signal<readonly Call[]>([]);
  const hear = (made: readonly Call[]): void => {
    const calls = made.filter(({ seat }) => isHeard(feed, seat));
    if (calls.length === 0) return;
    const others = fresh.peek().filter((old) => !calls.some(({ seat }) => seat === old.seat));
    fresh.value = [...others, ...calls];
    play(CALL_SOUND);
    setTimeout(() => {
      fresh.value = fresh.peek().filter((one) => !calls.includes(one));
    }, CALL_SHOWN_MS);
  };
  return { fresh, run: () => onChange(callsInNews, hear) };
}
