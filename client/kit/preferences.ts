import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { recallData, remember } from './local-storage.ts';

/** A setting that this browser keeps from one game to the next. */
export function preference<T>(key: string, initial: T): Signal<T> {
  const setting = signal(recallData(key, initial));
  setting.subscribe(
    (value) => value !== recallData(key, initial) && remember(key, JSON.stringify(value)),
  );
  return setting;
}

export function mediaQuery(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}

export const volume = preference('volume', 0.7);
export const muted = preference('muted', false);
export const ambience = preference('ambience', true);
export const animated = preference('animated', true);
/** Speech input types letters by accident, so their shortcuts can be turned off. */
export const letterKeys = preference('letter keys', true);

/** A phone, a tablet held upright, or large text. A game's screen tells its style sheet by the class `compact`. */
export const compact = mediaQuery('(width < 56.25rem), (height < 35rem)');

const systemReducesMotion = mediaQuery('(prefers-reduced-motion: reduce)');

/** Nothing may glide, shake or pulse. The style sheets know it by the class `still`. */
export const reducedMotion = computed(() => systemReducesMotion.value || !animated.value);
reducedMotion.subscribe((isStill) => document.documentElement.classList.toggle('still', isStill));
