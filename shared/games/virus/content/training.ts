import type { Cell, Corner, Side } from '../map/grid.ts';
import type { Colour, Minion } from '../vocabulary.ts';

/*
 * VV-28: the training game's lab. North is up, and the dots are for the heroes to build.
 *
 *                  [ ]-[trickers]
 *                   |
 *     [Lab]-[Lab]  [ ]
 *       |     |     |
 *      site -[Lab]-[A]-[dogs]
 *                   .
 * [zombies]-  .     .     .  -[blooders]
 *                  [ ]
 *                   |
 *            [ ]-[Start]-[ ]
 */
export const TRAINING_EXIT: Cell = '0,4';
export const TRAINING_LAB_SITE: Cell = '-2,4';
/** These lie on top of the deck, as they are true of the Exit. */
export const TRAINING_CLUES: readonly number[] = [1, 26, 29, 30];
export const TRAINING_STEPS = 4;

export interface TrainingRoom {
  cell: Cell;
  colour: Colour;
  open: Side[];
  /** Two of them wait here. */
  minion?: Minion;
  lab?: Corner;
}

export const TRAINING_ROOMS: readonly TrainingRoom[] = [
  { cell: '-1,0', colour: 'green', open: ['east', 'north'] },
  { cell: '1,0', colour: 'yellow', open: ['west', 'north'] },
  { cell: '0,1', colour: 'red', open: ['south', 'north'] },
  { cell: '0,5', colour: 'green', open: ['south', 'north'] },
  { cell: '0,6', colour: 'green', open: ['south', 'east'] },
  { cell: '1,4', colour: 'blue', open: ['west'], minion: 'dog' },
  { cell: '1,6', colour: 'red', open: ['west'], minion: 'tricker' },
  { cell: '-2,2', colour: 'blue', open: ['east', 'south'], minion: 'zombie' },
  { cell: '2,2', colour: 'green', open: ['west', 'south'], minion: 'blooder' },
];

/** As many of these are laid, from the first on, as leave the Lab one card short (V-68). */
export const TRAINING_LAB: readonly TrainingRoom[] = [
  { cell: '-1,4', colour: 'yellow', open: ['east', 'north', 'west'], lab: 'northWest' },
  { cell: '-1,5', colour: 'blue', open: ['south', 'west'], lab: 'southWest' },
  { cell: '-2,5', colour: 'yellow', open: ['south', 'east'], lab: 'southEast' },
];
