import type { Face } from './cards.ts';

export const CHARACTERS = ['ranger', 'trapper', 'medic', 'courier'] as const;
export type Character = (typeof CHARACTERS)[number];

/** The first of each character's ten cards begins in the play area (AV-9). */
export const STARTING_CARDS: Record<Character, readonly [Face, ...Face[]]> = {
  ranger: [
    'revolver',
    'survivor',
    'survivor',
    'safeHouse',
    'run',
    'run',
    'run',
    'shotgun',
    'magazine',
    'antidote',
  ],
  trapper: [
    'spikePit',
    'survivor',
    'survivor',
    'safeHouse',
    'run',
    'run',
    'bearTrap',
    'deadfall',
    'carAlarm',
    'secondWind',
  ],
  medic: [
    'pub',
    'survivor',
    'survivor',
    'survivor',
    'safeHouse',
    'run',
    'run',
    'fireAxe',
    'bandage',
    'sheepdog',
  ],
  courier: [
    'crow',
    'survivor',
    'survivor',
    'safeHouse',
    'run',
    'run',
    'run',
    'bicycle',
    'luckyFind',
    'harpoon',
  ],
};
