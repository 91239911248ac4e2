import type { Refuge } from '#shared/zombie-plague/board.ts';
import { FEUD_ROLL } from '#shared/zombie-plague/numbers.ts';
import { zombies } from './names.ts';
import { places } from './places.ts';

export const goals = {
  title: 'The humans win by',
  open: 'Goals, hands and log',
  sheet: 'The game so far',
  or: 'Or by',
  done: 'Done',
  share: (done: number, of: number) => `${done}/${of}`,
  search: 'Searching it all',
  seal: (refuge: Refuge) => `Sealing the ${places.refuge(refuge)}`,
  anyRoom: 'Any one room will do',
  inside: 'With everyone in',
  intruders: (count: number) => `Still to kill indoors: ${zombies(count)}`,
  cellar: (inside: number, of: number) => `All searched, and everyone in: ${inside}/${of}`,
  car: 'Driving away',
  keys: {
    lost: 'The keys are lost',
    unfound: 'Find the keys first',
    unseen: 'No keys seen so far',
  },
  boarding: (roll: number) => `All aboard, then roll ${roll < 6 ? `${roll}–6` : 'a 6'}`,
  epilogue: '28 Days Later',
  truce: 'An uneasy truce',
  truceDetail: `Each human rolls as its turn begins. The first ${FEUD_ROLL} or 6 ends the truce.`,
  feud: 'Last one alive wins',
  feudDetail: 'Everybody is against everybody.',
};
