import { isolated, sentences } from '#client/kit/grammar.ts';
import type { Wound } from '#shared/games/virus/board.ts';
import type { Colour, Good } from '#shared/games/virus/vocabulary.ts';
import { COLOURS, counted } from '../nouns.ts';
import { CAUSES } from './harm-words.ts';

export const heroWords = {
  yours: 'Your hero',
  you: 'You',
  followed: 'The hero you follow',
  hitPoints: 'Hit points left',
  cubes: 'Cubes',
  cubesHint: (recovered: number) =>
    `Each action costs one. You get up to ${recovered} back after this turn, and keep what you do not spend.`,
  bullets: 'Bullets',
  bulletsHint: 'A throw scores its cubes times its bullets.',
  bleedingNote: 'bleeding',
  bleedingHint: 'A deep wound adds a wound at each turn’s end. First Aid treats it.',
  wound: ({ deep, faceUp, cause }: Wound) =>
    `${deep ? 'Deep, face' : 'Face'}-${faceUp ? 'up' : 'down'} wound from ${CAUSES[cause]}`,
  bleeding: 'Bleeding',
  youBleed: 'You are bleeding. First Aid treats it.',
  hiddenClues: 'Hidden clues',
  lead: 'Lead',
  leadHint: 'The Lead decides the event and the creatures’ ties this turn',
  traits: {
    captive: { name: 'Captive', text: 'The heroes win only if this one gets out alive.' },
    morbo: {
      name: 'Morbo',
      text: 'At each turn’s end, other heroes in this one’s room take a wound.',
    },
  },
  trait: (name: string, text: string) => `${name}: ${text}`,
  holds: (amount: number, good: Good) => counted(amount, good),
};

export const teamWords = {
  fates: {
    inside: 'Still inside',
    left: 'Got out',
    dead: 'Died',
    lost: 'Lost in the lab',
  },
  title: 'Team-mates',
  deciding: 'Deciding…',
  done: 'Done for this turn',
  passed: 'Passed',
  returning: 'Comes back next turn',
  holdingExit: 'Holding an Exit',
  moving: 'On the move',
  ready: 'Ready',
  fighting: (foes: number) => `Fighting ${counted(foes, 'creature')}`,
  follow: (name: string) => `Follow ${isolated(name)}`,
  show: (name: string) => `Show ${isolated(name)}`,
};

export const ledgerWords = {
  income: 'Income so far',
  resources: 'Resources',
  resourcesHint:
    'Each colour group pays its size times your points in it: 1 a room explored, 2 a room searched.',
  owed: 'Creatures you owe',
  colours: COLOURS,
  owedIn: (owed: number, colour: Colour) => `${owed} owed in ${COLOURS[colour]} rooms`,
  leaders: (leaders: number, nextIsLeader: boolean) =>
    sentences([
      leaders > 0 && `${counted(leaders, 'leader')} among them.`,
      nextIsLeader && 'One more room adds a Leader.',
    ]) || 'One for each room with your cubes.',
};
