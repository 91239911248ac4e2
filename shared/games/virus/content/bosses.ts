import type { BossCard } from '../board.ts';

/** A power works only once the card is face up, or it would give the card away. */
export type BossPower =
  /** Minions that attack with it deal 1 more. */
  | 'rallying'
  /** Its group moves 1 more. */
  | 'swift'
  /** Shields do not cancel its damage. */
  | 'piercing'
  /** Fleeing from it costs 1 more wound. */
  | 'grasping'
  /** Throws at its room lose 1 positive cube or bullet. */
  | 'dazzling'
  /** After moving, a minion from the pool joins it. */
  | 'brooding'
  /** After moving, 1 damage to each hero one open step away. */
  | 'spitting'
  /** When it dies, 1 damage to each hero in its room. */
  | 'bursting'
  /** After moving, every hero within 2 rooms loses 2 bullets. */
  | 'corroding'
  /** Minions in its room cost 1 more to dodge. */
  | 'herding'
  /** Its final attack deals 1 more. */
  | 'relentless'
  /** Cannot be killed by shooting (V-43). */
  | 'shotproof'
  /** Only in games that were dealt them: worth 6 against doors, and not hurt by blasts. */
  | 'battering'
  | 'blastproof';

export const BOSSES: readonly BossCard[] = [
  { name: 'The Flicker', hitPoints: 3, damage: 2, dodgeCost: 3, power: 'shotproof' },
  { name: 'Riot Suit', hitPoints: 4, damage: 2, dodgeCost: 2, power: 'relentless' },
  { name: 'The Carapace', hitPoints: 5, damage: 3, dodgeCost: 3, power: 'herding' },
  { name: 'Longshanks', hitPoints: 5, damage: 3, dodgeCost: 2, power: 'swift' },
  { name: 'The Forklift', hitPoints: 5, damage: 3, dodgeCost: 3, power: 'rallying' },
  { name: 'Nurse Needles', hitPoints: 5, damage: 3, dodgeCost: 3, power: 'piercing' },
  { name: 'The Tangle', hitPoints: 5, damage: 3, dodgeCost: 3, power: 'grasping' },
  { name: 'Lantern Jaw', hitPoints: 3, damage: 2, dodgeCost: 2, power: 'dazzling' },
  { name: 'Mother Culture', hitPoints: 5, damage: 3, dodgeCost: 3, power: 'brooding' },
  { name: 'The Pipette', hitPoints: 3, damage: 2, dodgeCost: 2, power: 'spitting' },
  { name: 'Old Blister', hitPoints: 3, damage: 2, dodgeCost: 2, power: 'bursting' },
  { name: 'The Autoclave', hitPoints: 4, damage: 3, dodgeCost: 2, power: 'rallying' },
  { name: 'Rustlung', hitPoints: 4, damage: 2, dodgeCost: 2, power: 'corroding' },
  { name: 'The Kennel Master', hitPoints: 4, damage: 2, dodgeCost: 2, power: 'herding' },
  { name: 'Patient Zero', hitPoints: 5, damage: 3, dodgeCost: 3, power: 'relentless' },
];

/** A lone hero never meets a Boss with more hit points than this. */
export const SOLO_BOSS_HIT_POINTS = 4;
