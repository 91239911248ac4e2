// The state's lists are frozen, and on those V8's own array methods are several times slower than a loop.

export function sum<T>(items: readonly T[], amount: (item: T) => number): number {
  let total = 0;
  for (let index = 0; index < items.length; index++) total += amount(items[index] as T);
  return total;
}

export function count<T>(items: readonly T[], matches: (item: T) => boolean): number {
  return sum(items, (item) => (matches(item) ? 1 : 0));
}

/** `filter`, for the lists of the state that are searched most. */
export function where<T>(items: readonly T[], matches: (item: T) => boolean): T[] {
  const found: T[] = [];
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as T;
    if (matches(item)) found.push(item);
  }
  return found;
}

export function repeat<T>(item: T, times: number): T[] {
  return range(times).map(() => item);
}

export function range(length: number): number[] {
  const numbers: number[] = [];
  while (numbers.length + 1 <= length) numbers.push(numbers.length);
  return numbers;
}

/** The first item of each key, in their order. */
export function distinct<T>(items: readonly T[], key: (item: T) => unknown = (item) => item): T[] {
  const seen = new Set<unknown>();
  return where(items, (item) => seen.size < seen.add(key(item)).size);
}

/** Every item that ties for the lowest score. */
export function allLowest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores: number[] = [];
  let best = Number.POSITIVE_INFINITY;
  for (let index = 0; index < items.length; index++) {
    const value = score(items[index] as T);
    scores.push(value);
    best = Math.min(best, value);
  }
  let next = 0;
  return where(items, () => scores[next++] === best);
}

export function lowest<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  return allLowest(items, score)[0];
}

export function subsets<T>(items: readonly T[]): T[][] {
  const sets: T[][] = [[]];
  for (const item of items) sets.push(...sets.map((set) => [...set, item]));
  return sets;
}

/** What a map holds for a key, which is worked out and put there when it is first asked for. */
export function recall<Key, Value>(known: Map<Key, Value>, key: Key, workOut: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) {
    value = workOut();
    known.set(key, value);
  }
  return value;
}

/** For values that the rules guarantee: a gap is a fault in the program, not a refusal. */
export function required<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`Missing ${what}`);
  return value;
}
