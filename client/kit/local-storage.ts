const PREFIX = 'virus-lab ';

/** Stands in for local storage where the browser forbids it, until the page is closed. */
const fallback = new Map<string, string>();

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function recall(key: string): string | undefined {
  return fallback.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** What was remembered as JSON, unless that is missing, damaged or of another type. */
export function recallData<T>(key: string, initial: T): T {
  try {
    const stored = JSON.parse(recall(key) ?? '');
    return stored?.constructor === initial?.constructor ? stored : initial;
  } catch {
    return initial;
  }
}

export function remember(key: string, value: string): void {
  fallback.delete(key);
  withStorage((storage) => storage.setItem(PREFIX + key, value));
  if (recall(key) !== value) fallback.set(key, value);
}

/** Whether what was remembered under this key will be gone when the page closes. */
export function isFleeting(key: string): boolean {
  return fallback.has(key);
}

export function forget(key: string): void {
  fallback.delete(key);
  withStorage((storage) => storage.removeItem(PREFIX + key));
}

/** The rest of every key that begins so. */
export function keysLike(start: string): string[] {
  const keys = [
    ...(withStorage((storage) => Object.keys(storage)) ?? []),
    ...[...fallback.keys()].map((key) => PREFIX + key),
  ];
  return [...new Set(keys)]
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));
}
