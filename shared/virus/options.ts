import * as z from 'zod/mini';

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

export const virusOptions = z.strictObject({
  level: z._default(z.literal(LEVELS, 'must be 1, 2 or 3'), 1),
  /** V-46 */
  heroCombat: z._default(z.boolean('must be true or false'), false),
});
export type VirusOptions = z.infer<typeof virusOptions>;

export const MOST_HEROES = 4;

/** V-1 */
export const DIFFICULTY: Record<Level, string> = { 1: 'Beginner', 2: 'Medium', 3: 'Hard' };

/** V-7 */
export const HIT_POINTS: Record<Level, number> = { 1: 8, 2: 7, 3: 6 };

const SECONDS: Record<Level, readonly number[]> = {
  1: [40, 45, 50, 60],
  2: [35, 40, 45, 50],
  3: [35, 40, 40, 40],
};

/** V-11 */
export function clockSeconds(level: Level, heroes: number): number {
  return forHeroes(SECONDS[level], heroes);
}

/** Picks from a rule's list of values "for 1, 2, 3, 4 heroes". */
export function forHeroes(values: readonly number[], heroes: number): number {
  return values[Math.max(heroes, 1) - 1] ?? 0;
}
