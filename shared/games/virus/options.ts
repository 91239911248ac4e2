import * as z from 'zod/mini';
import { clashOf } from './variants/mixes.ts';

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

/** Anything but 1 is a house rule. */
export const CLOCK_FACTORS = [1, 1.5, 2] as const;

export const BOSS_PLAYERS = [0, 1, 2] as const;
export const SKILL_MODES = ['none', 'draft', 'auction'] as const;

const toggle = z._default(z.boolean('must be true or false'), false);

const chosenOptions = z.strictObject({
  level: z._default(z.literal(LEVELS, 'must be 1, 2 or 3'), 1),
  /** V-72 to V-76. It brings hero-against-hero combat with it. */
  spy: toggle,
  /** V-46 */
  heroCombat: toggle,
  /** V-51 */
  strictSilence: toggle,
  clockFactor: z._default(z.literal(CLOCK_FACTORS, 'must be 1, 1.5 or 2'), 1),
  /** People begin with the routine choices made for them, where nobody plays against anybody. */
  quickPlay: z._default(z.boolean('must be true or false'), true),
  /** VV-28. It is a level 2 game with no spy, whatever else is chosen. */
  training: toggle,
  /** VV-6. They are the last seats. */
  bossPlayers: z._default(z.literal(BOSS_PLAYERS, 'must be 0, 1 or 2'), 0),
  /** VV-25 */
  skills: z._default(z.enum(SKILL_MODES, 'must be none, draft or auction'), 'none'),
  noRealTime: toggle,
  continuousLife: toggle,
  bestPlayer: toggle,
  legend: toggle,
  reboot: toggle,
  saveTheChild: toggle,
  captive: toggle,
  teleport: toggle,
  smokeBombs: toggle,
  resolution: toggle,
  morbo: toggle,
  multicolour: toggle,
  rotating: toggle,
});
export type VirusOptions = z.infer<typeof chosenOptions>;

export const virusOptions = z.pipe(
  chosenOptions.check((mix) => {
    const clash = clashOf(mix.value);
    if (clash) mix.issues.push({ code: 'custom', input: mix.value, message: clash.message });
  }),
  z.transform(
    (options): VirusOptions => (options.training ? { ...options, level: 2, spy: false } : options),
  ),
);

export const MOST_HEROES = 4;

/** V-7 */
export const HIT_POINTS: Record<Level, number> = { 1: 8, 2: 7, 3: 6 };

const SECONDS: Record<Level, readonly number[]> = {
  1: [40, 45, 50, 60],
  2: [35, 40, 45, 50],
  3: [35, 40, 40, 40],
};

/** V-11 */
export function clockSeconds({ level, clockFactor }: VirusOptions, heroes: number): number {
  return Math.ceil(forHeroes(SECONDS[level], heroes) * clockFactor);
}

/** Picks from a rule's list of values "for 1, 2, 3, 4 heroes". */
export function forHeroes(values: readonly number[], heroes: number): number {
  return values[Math.max(heroes, 1) - 1] ?? 0;
}
