export const RESOURCES = ['rations', 'ammo', 'fuel', 'material', 'munitions'] as const;
export type Resource = (typeof RESOURCES)[number];

export const DIE = 20;
export const POINTS = 4;
export const MOST_SURVIVORS = 4;
export const SEATS_IN_A_VEHICLE = 4;
export const DRIVE_TILES = 8;
export const SENSING_RANGE = 3;
export const MOST_CARGO = 2;
export const PRONE_PENALTY = 3;
export const REENTRY_PENALTY = 5;

/** NV-20 */
export const COSTS = {
  move: 1,
  sneak: 2,
  board: 4,
  debark: 4,
  drive: 4,
  attack: 2,
  aim: 2,
  stand: 2,
  repair: 3,
  scrounge: 4,
  work: 4,
} as const;

/** The least roll of a zombie's attack for each result (NV-57). */
export const BITES = { prone: 14, bitten: 17, turned: 20 } as const;

/** The tile of a figure that has been thrown, until it is told where it lands. */
export const IN_THE_AIR = -1;

/** What a player may be asked out of turn, or leave to a standing answer. */
export const TOPICS = ['horde', 'placing', 'sharing', 'seal', 'rations', 'reset'] as const;
export type Topic = (typeof TOPICS)[number];

export const CALLS = ['help', 'goal', 'wait', 'truce', 'thanks'] as const;
export type Call = (typeof CALLS)[number];
