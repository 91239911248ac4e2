import type { Mark } from '#client/kit/grammar.ts';

export const readyWords = {
  title: (turn: number, seconds: number) => `Turn ${turn}: ${seconds} seconds`,
  ready: 'Ready',
  noClock: (turn: number) => `Turn ${turn}: no clock`,
  passTip: 'Everyone acts at once, and the creatures move when all have passed.',
  understood: 'Got it',
  moveTip: <T>(stressed: Mark<T>) => [
    stressed('Move:'),
    ' tap a lit room. ',
    stressed('Explore:'),
    ' tap a dashed cell, then a card.',
  ],
  cubesTip: 'Each action costs a cube, and you get only 3 back a turn. You may keep some.',
  breedingTip: 'Each coloured room or trap that you leave cubes in breeds a creature.',
  coloursTip: 'Rooms of one colour laid together pay more.',
  goalTip: (corners: number) =>
    `Head for the Exits, and join ${corners} purple Lab corners for a clue. Those cards come with your refills.`,
  startsLate: (seconds: number) => `You will start ${seconds} s late.`,
  lateStartHelp: (seconds: number) =>
    `Start ${seconds} s late for each flipped card you turn face up, two at most:`,
  startLate: (seconds: number) => `Start ${seconds} s late`,
};
