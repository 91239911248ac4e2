import { computed } from '@preact/signals';

/** Ends a subscription, a listener or a timer. */
export type Stop = () => void;

export function stopAll(...stops: Stop[]): Stop {
  return () => {
    for (const stop of stops) stop();
  };
}

/** Calls back at each change of a value, but not for the one that it has to begin with. */
export function onChange<Value>(read: () => Value, react: (value: Value) => void): Stop {
  let isFirst = true;
  const stop = computed(read).subscribe((value) => isFirst || react(value));
  isFirst = false;
  return stop;
}
