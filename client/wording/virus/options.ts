import type { Level, VirusOptions } from '#shared/virus/options.ts';
import type { Mark } from '../grammar.ts';
import { difficultyOf } from './cover.ts';

export const options = {
  difficulty: difficultyOf,
  summary: <T>(chosen: VirusOptions, seconds: number, hitPoints: number, name: Mark<T>) => [
    name(difficultyOf(chosen)),
    ` ${seconds} seconds a turn · ${hitPoints} hit points`,
  ],
  level: (level: Level) => `Level ${level}`,
  clock: (factor: number) => `${factor}× clock`,
  houseRule: 'House rule',
  asPrinted: 'As printed',
  hostOnly: 'The host sets the options.',
  switches: {
    spy: {
      name: 'Spy mode',
      detail: 'One of you may be a traitor. Clues are secret, and anyone may lie.',
    },
    training: {
      name: 'Training game',
      detail: 'Four coached steps in a fixed lab, at level 2 and with no spy.',
    },
    heroCombat: { name: 'Heroes may attack each other' },
    strictSilence: {
      name: 'Strict silence',
      detail: 'No chat or pings while the clock is stopped.',
    },
  },
};

export const orders = {
  title: 'Standing orders',
  flip: 'Card to flip for an Advantage',
  switches: {
    spendShields: 'Spend shields against damage',
    acceptCreatures: 'Accept every creature suggestion',
    redrawDeepWounds: 'Redraw deep wounds, for an Advantage each',
    keepNewRooms: 'Keep my new rooms without asking',
  },
  flips: {
    leastUseful: 'The least useful',
    fewestOpenings: 'Fewest openings',
    rarestColour: 'My rarest colour',
  },
};
