import type { BossPower } from '#shared/games/virus/content/bosses.ts';

/** By the English name that a game stores, so English itself needs none. */
const NAMES: Partial<Record<string, string>> = {};

export function bossName(stored: string): string {
  return NAMES[stored] ?? stored;
}

export const BOSS_POWERS: Record<BossPower, string> = {
  rallying: 'Minions that attack with it deal 1 more.',
  shotproof: 'Shots cannot kill it.',
  swift: 'Its group moves 1 more.',
  battering: 'It is worth 6 against doors and barriers.',
  piercing: 'Shields do not stop its damage.',
  grasping: 'Fleeing from it costs 1 more wound.',
  dazzling: 'Throws at its room lose 1 cube or bullet.',
  brooding: 'After moving, a minion joins it.',
  spitting: 'After moving, it deals 1 damage to heroes one open step away.',
  bursting: 'When it dies, it deals 1 damage to heroes in its room.',
  blastproof: 'Explosives do not hurt it.',
  corroding: 'After moving, heroes within 2 rooms lose 2 bullets.',
  herding: 'Minions in its room cost 1 more to dodge.',
  relentless: 'Its final attack deals 1 more.',
};
