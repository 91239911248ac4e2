import { isolated } from '#client/kit/grammar.ts';
import type { Named } from '#shared/games/virus/facts.ts';
import { creatureWords } from '../creatures/words.ts';
import { counted } from '../nouns.ts';
import type { Place } from './place-words.ts';
import { placeName } from './place-words.ts';

export const mapWords = {
  title: 'Map',
  ping: 'Ping a room',
  pingWhere: 'Tap the place to point at.',
  legend: 'Creatures will follow',
  senses: { sight: 'Sight', smell: 'Smell', hearing: 'Noise', will: 'Will' },
  lookAt: (place: Place) => `Look at ${placeName(place)}`,
  goTo: (name: string) => `Go to ${isolated(name)}`,
};

export const tagWords = {
  you: 'You',
  antidote: 'Antidote',
  claimedAntidote: 'Antidote?',
  fight: 'Fight',
  startOpen: 'Start: open',
  startShut: 'Start: shut',
  smoke: 'Smoke',
  child: 'Child',
  computer: (isOff: boolean) => (isOff ? 'Computer: off' : 'Computer: on'),
  mover: 'This group',
  exit: (exit: Place, held: boolean) => (held ? `${placeName(exit)}: held` : placeName(exit)),
  income: (rooms: number, points: number) =>
    `${counted(rooms, 'room')} × ${points} = ${rooms * points}`,
};

export const captionWords = {
  senses: { sight: 'Sees', smell: 'Smells', hearing: 'Hears', will: 'Driven' },
  shielded: 'Shielded',
  stopped: 'Stopped',
  layDown: 'Senses nothing',
  left: 'Gone',
  crowned: 'Now a Boss',
  uncrowned: 'A Leader again',
  mutated: 'Mutates',
  bossHealed: 'Heals 1',
  bossHurt: (damage: number) => `Boss −${damage}`,
  noRoomFits: 'No room fits',
  childFlees: 'Runs away',
  cameBack: 'Back',
  caughtMorbo: 'Morbo',
  wounded: (wounds: number) => counted(wounds, 'wound'),
  spent: (successes: number) => counted(successes, 'success'),
  killed: (creature: Named) => `${creatureWords.name(creature)} killed`,
  blast: (damage: number) => `Blast ${damage}`,
};
