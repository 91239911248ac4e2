/**
 * `.` is clear road, `d` a doorstep and `x` obstructed road. A capital is a building of that group,
 * and the players start in those marked `S`. The large maps are the same after a quarter turn.
 */
export const MAPS = {
  oldTown: [
    'S d . d F . x . I . . . S',
    '. . . . . . . . d . . . d',
    '. . . d . d H x . . . . .',
    '. . . O x . . . . O d . d',
    'I d . . . . . . . x . . F',
    '. . x . . . d . . . d . .',
    'x . H . . d C d . . H . x',
    '. . d . . . d . . . x . .',
    'F . . x . . . . . . . d I',
    'd . d O . . . . x O . . .',
    '. . . . . x H d . d . . .',
    'd . . . d . . . . . . . .',
    'S . . . I . x . F d . d S',
  ],
  lanes: [
    'S d . F x . d H .',
    '. . . d . . x . .',
    '. x . . . O . . I',
    '. F d . x d . . d',
    '. . . . . . x . .',
    'd x . H . . . . .',
    'O . . d x . d C .',
    '. . . . . . x . .',
    'S d . I d . . . .',
  ],
  highway: [
    'S d . d F . . . x H . . S',
    '. . . . . . . . . d . . d',
    '. . x . d . . . O . x . .',
    'H d . . I . . . d . . . d',
    'x . O d x . . . x I d . F',
    '. . . . . . . . . . . . .',
    '. . . . . . . . . . . . .',
    '. . . . . . . . . . . . .',
    'F . d I x . . . x d O . x',
    'd . . . d . . . I . . d H',
    '. . x . O . . . d . x . .',
    'd . . d . . . . . . . . .',
    'S . . H x . . . F d . d S',
  ],
  cordon: [
    'S d . . F . O . H . . . S',
    '. . . . d . d . d . . . d',
    '. . . . . . . . . . . . .',
    '. . . x x x . x x x . . .',
    'H d . x I d . . I x . d F',
    '. . . x . . . . d x . . .',
    'O d . . . . . . . . . d O',
    '. . . x d . . . . x . . .',
    'F d . x I . . d I x . d H',
    '. . . x x x . x x x . . .',
    '. . . . . . . . . . . . .',
    'd . . . d . d . d . . . .',
    'S . . . H . O . F . . d S',
  ],
};

export type MapName = keyof typeof MAPS;

/** The buildings of a group share a load-out, and take these looks in map order. */
export const BUILDINGS = {
  S: ['apartments', 'home', 'cottage', 'tenement'],
  F: ['bakery', 'supermarket', 'pub', 'hotel'],
  H: ['clinic', 'dentist', 'lab', 'townhome'],
  I: ['workshop', 'garage', 'factory', 'warehouse'],
  O: ['office', 'library', 'hobbyShop', 'windowShop'],
  C: ['cathedral'],
} as const;

export type Group = keyof typeof BUILDINGS;
export type BuildingKind = (typeof BUILDINGS)[Group][number];
