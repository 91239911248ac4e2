import type { Refuge } from '#shared/games/zombie-plague/board.ts';
import { FEUD_ROLL } from '#shared/games/zombie-plague/numbers.ts';
import { placeWords } from '../map/place-words.ts';
import { atLeast, zombies } from '../nouns.ts';

export const goalWords = {
  title: 'Humans need all three',
  open: 'Goals, hands and log',
  sheet: 'The game so far',
  or: 'Or just one of these',
  done: 'Done',
  share: (done: number, of: number) => `${done}/${of}`,
  search: 'Search everything',
  seal: (refuge: Refuge) => `Seal the ${placeWords.refuge(refuge)}`,
  anyRoom: 'Any one room will do',
  inside: 'Get everyone in',
  intruders: (count: number) => `Still to kill indoors: ${zombies(count)}`,
  indoors: 'Zombies indoors',
  cellar: 'Hide in the cellar',
  cellarUnfound: 'A search may find it',
  cellarHow: 'Search everything, all go down, and bar its door',
  car: 'Drive away',
  keys: {
    lost: 'The keys are lost',
    onZombie: 'A zombie has the keys: its killer gets them',
    unfound: 'Find the keys first',
    unseen: 'No keys seen so far',
  },
  boarding: (roll: number) => `All aboard, then roll ${atLeast(roll)}`,
  epilogue: '28 Days Later',
  truce: 'An uneasy truce',
  truceDetail: `Each human rolls as its turn begins. The first ${FEUD_ROLL} or 6 ends the truce.`,
  feud: 'Last one alive wins',
  feudDetail: 'Everybody is against everybody.',
};
