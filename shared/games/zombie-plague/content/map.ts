import type { Direction, Square } from '../map/grid.ts';

// Stored games name these squares, so a change to the map needs a migration.

export const PLOT = 'A1:R15';

/** Walls stand wherever a room meets anything else. The cellar is a board of its own. */
export const ROOMS = {
  livingRoom: 'D5:G8',
  hall: 'H5:I8',
  kitchen: 'J5:M8',
  bedroom: 'D9:G11',
  bathroom: 'H9:I11',
  study: 'J9:M11',
  cellar: 'T7:V10',
};
export type Room = keyof typeof ROOMS;

/** They differ from the lawn only in looks (ZP-2). */
export const PAVING = {
  street: 'A1:R1',
  curb: 'A2:R2',
  path: 'H3:H4',
  driveway: 'O3:Q8',
  patio: 'E12:G13',
};
export type Paving = keyof typeof PAVING;

/** Each by a square indoors, and the side of it. */
export const DOORWAYS: readonly [kind: 'door' | 'window', Square, Direction][] = [
  ['door', 'H5', 'north'],
  ['door', 'M7', 'east'],
  ['door', 'F11', 'south'],
  ['window', 'F5', 'north'],
  ['window', 'K5', 'north'],
  ['window', 'D7', 'west'],
  ['window', 'L11', 'south'],
  ['door', 'G6', 'east'],
  ['door', 'I7', 'east'],
  ['door', 'F8', 'south'],
  ['door', 'H8', 'south'],
  ['door', 'K8', 'south'],
];

export const SEARCH_SQUARES = {
  bookcase: 'D5',
  sideboard: 'G8',
  coatCupboard: 'I5',
  drawers: 'J5',
  fridge: 'M5',
  wardrobe: 'D9',
  chest: 'G11',
  medicineCabinet: 'I11',
  desk: 'M9',
  locker: 'J11',
  trunk: 'P6',
  workbench: 'V10',
} as const;
export type Cache = keyof typeof SEARCH_SQUARES;

/** The plot's corners are blocked, so that a square of an edge belongs to one edge only. */
export const OBSTACLES = {
  sofa: ['E6:E7'],
  table: ['L7'],
  stove: ['J8'],
  bed: ['G9:G10'],
  bath: ['I9'],
  armchair: ['M11'],
  boiler: ['V7'],
  car: ['P4:P5'],
  lampPost: ['A1', 'R1'],
  tree: ['A15', 'R15', 'B4', 'B12', 'O12'],
  shrub: ['D4', 'J4', 'M4', 'C9', 'I12'],
  rock: ['K14', 'L14', 'Q10'],
  bin: ['N9'],
};
export type Obstacle = keyof typeof OBSTACLES;

/** ZP-44. Riders are all on the cabin's square, and its doors are on these sides. */
export const CAR: Square = 'P5';
export const CAR_SIDES = ['east', 'west'] as const;

/** ZP-48 */
export const CELLAR_ENTRY: Square = 'T7';

/** ZP-10: the outermost rows. */
export const EDGES: Record<Direction, string> = {
  north: 'B1:Q1',
  east: 'R2:R14',
  south: 'B15:Q15',
  west: 'A2:A14',
};
