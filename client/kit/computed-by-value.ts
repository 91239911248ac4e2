import { computed, type ReadonlySignal } from '@preact/signals';

/** Computed plain data that counts as changed only when it differs, so that less is drawn again. */
export function computedByValue<T>(compute: () => T): ReadonlySignal<T> {
  let last: { value: T; text: string } | undefined;
  return computed(() => {
    const value = compute();
    const text = JSON.stringify(value);
    if (!last || text !== last.text) last = { value, text };
    return last.value;
  });
}
