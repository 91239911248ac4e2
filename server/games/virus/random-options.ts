import type { Random } from '#server/table/engine/random.ts';
import {
  BOSS_PLAYERS,
  CLOCK_FACTORS,
  LEVELS,
  MOST_HEROES,
  SKILL_MODES,
  type VirusOptions,
  virusOptions,
} from '#shared/games/virus/options.ts';
import { SWITCHES } from '#shared/games/virus/variants/catalogue.ts';
import { whyCannotStart } from '#shared/games/virus/variants/mixes.ts';

function anyMix(random: Random): object {
  const plain = {
    level: random.pick(LEVELS),
    spy: random.chance(0.4),
    heroCombat: random.chance(0.5),
    strictSilence: random.chance(0.25),
    clockFactor: random.chance(0.5) ? 1 : random.pick(CLOCK_FACTORS),
  };
  if (random.chance(0.05)) return { ...plain, training: true };
  const share = random.pick([0, 0.2, 0.2, 0.5]);
  return {
    ...plain,
    ...Object.fromEntries(SWITCHES.map((name) => [name, random.chance(share)])),
    skills: random.chance(share * 2) ? random.pick(SKILL_MODES) : 'none',
    bossPlayers: random.chance(share * 2) ? random.pick(BOSS_PLAYERS) : 0,
  };
}

/** Mixes are drawn until one can be played by so many seats, or is the largest that there is. */
export function randomOptions(seats: number, random: Random): VirusOptions {
  const fewestBossPlayers = Math.min(seats - MOST_HEROES, Math.max(...BOSS_PLAYERS));
  for (;;) {
    const { data: options } = virusOptions.safeParse(anyMix(random));
    if (options && options.bossPlayers >= fewestBossPlayers && !whyCannotStart(options, seats))
      return options;
  }
}
