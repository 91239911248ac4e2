import { LEVELS, type Level, type VirusOptions } from '#shared/games/virus/options.ts';
import { range } from '#shared/lists.ts';

export type Change = Partial<VirusOptions>;
type AddOn = 'bossPlayers' | 'spy' | 'legend';

export interface Preset {
  level: Level;
  addOns: number;
}

const MOST_ADD_ONS: Record<Level, number> = { 1: 1, 2: 1, 3: 2 };

/** V-1: the six printed difficulties, after Beginner. */
export const PRESETS: readonly Preset[] = LEVELS.flatMap((level) =>
  range(MOST_ADD_ONS[level] + 1).map((addOns) => ({ level, addOns })),
);

/**
 * Add-ons already chosen stay, first those that decide who plays what. Of new ones Legend comes
 * first, as it needs no company, and a lone hero's second is a Boss player, whom a bot can play.
 */
export function changeTo({ level, addOns }: Preset, chosen: VirusOptions, seats: number): Change {
  const kept = (['bossPlayers', 'spy', 'legend'] as const).filter((name) => chosen[name]);
  const wanted: AddOn[] = ['legend', seats > 1 ? 'spy' : 'bossPlayers'];
  const picked = [...new Set([...kept, ...wanted])].slice(0, addOns);
  return {
    level,
    training: false,
    legend: picked.includes('legend'),
    spy: picked.includes('spy'),
    bossPlayers: picked.includes('bossPlayers') ? chosen.bossPlayers || 1 : 0,
  };
}
