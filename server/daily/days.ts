export const DAY_MS = 86_400_000;

/** In UTC, as YYYY-MM-DD. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

/** `played` has the latest first. A streak is not broken while there is still time to play. */
export function streakOf(played: readonly string[], today: string): number {
  const last = Date.parse(today) - (played[0] === today ? 0 : DAY_MS);
  const gap = played.findIndex((day, back) => day !== dayOf(last - back * DAY_MS));
  return gap < 0 ? played.length : gap;
}
