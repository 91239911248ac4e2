export function sum<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

export function count<T>(items: readonly T[], matches: (item: T) => boolean): number {
  return sum(items, (item) => (matches(item) ? 1 : 0));
}

export function repeat<T>(item: T, times: number): T[] {
  return Array.from({ length: times }, () => item);
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** The first item of each key, in their order. */
export function distinct<T>(items: readonly T[], key: (item: T) => unknown = (item) => item): T[] {
  const seen = new Set<unknown>();
  return items.filter((item) => !seen.has(key(item)) && seen.add(key(item)));
}

/** Every item that ties for the lowest score. */
export function allLowest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const best = Math.min(...scores);
  return items.filter((_, index) => scores[index] === best);
}

export function lowest<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  return allLowest(items, score)[0];
}

export function subsets<T>(items: readonly T[]): T[][] {
  const sets: T[][] = [[]];
  for (const item of items) sets.push(...sets.map((set) => [...set, item]));
  return sets;
}

/** For values that the rules guarantee: a gap is a fault in the program, not a refusal. */
export function required<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`Missing ${what}`);
  return value;
}
