import { isolated } from '#client/kit/grammar.ts';
import type { RoomCard } from '#shared/games/virus/board.ts';
import { cardName } from '../building/words.ts';

const TAP_A_CELL = 'Tap a lit cell, or accept the suggestion.';

/** The decisions that only variants ask for. Skills and a Boss player's go have their own topics. */
export const variantWords = {
  places: {
    computerRoom: {
      title: 'Where is the Computer?',
      help: `The way out is open, and a hero must now shut the Computer down. ${TAP_A_CELL}`,
    },
    childRoom: {
      title: 'Where is the Child?',
      help: `A hero must reach the Child before a creature does, and lead it out. ${TAP_A_CELL}`,
    },
    captiveRoom: {
      title: 'Where is the Captive?',
      help: `One of you, picked at random, starts there, wounded and short of everything. ${TAP_A_CELL}`,
    },
    slideRoom: {
      title: 'A rotating room slides away',
      help: `It carries off all who are in it. ${TAP_A_CELL}`,
    },
  },
  childStep: (flees: boolean) => ({
    title: flees ? 'The Child runs' : 'The Child wanders',
    help: `${flees ? 'It senses a creature, and flees up to 3 rooms.' : 'It moves 1 room.'} Tap where it steps. In an empty cell a room is drawn.`,
  }),
  comeBack: 'You are back',
  comeBackHelp: 'You return unwounded, with 5 cubes, 5 bullets and 4 cards flipped. Beside whom?',
  beside: (name: string) => `Beside ${isolated(name)}`,
  changeSides: 'Your hero rises as a Boss',
  changeSidesHelp:
    'Change sides, and you play that Boss and win only if the heroes fail. Stay, and it moves by the rules, and you keep your chance of winning as you were.',
  stay: 'Stay as I was',
  change: 'Change sides',
  changePrice: 'There is no way back.',
  turnRoom: 'Lay the new room',
  turnRoomHelp: (card: RoomCard) => `The first card to fit is the ${cardName(card)}. Which way?`,
  pickAWay: 'Pick the way that the card lies.',
};
