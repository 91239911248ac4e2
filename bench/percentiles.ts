export interface Percentiles {
  medianMs: number;
  p99Ms: number;
  maxMs: number;
}

export function percentilesOf(milliseconds: readonly number[]): Percentiles {
  const sorted = Float64Array.from(milliseconds).sort();
  const at = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1] ?? Number.NaN;
  return { medianMs: at(0.5), p99Ms: at(0.99), maxMs: at(1) };
}
