import { expect, test } from 'vitest';
import { zombiePlague } from '#server/games/zombie-plague/game.ts';
import { repeat } from '#shared/lists.ts';
import { position, searching, TestGame } from './support/position.ts';

const FIGURES = { h0: 'H5 north flare', h1: 'H6 north ammo', h2: 'G3 north', z1: 'F3 east' };
const STAGES = {
  ordering: () => TestGame.start(2),
  spawning: () => TestGame.start(2).roll(5).send('agree'),
  arriving: () => TestGame.start(2).roll(5).send('agree').send('acceptPlaces'),
  humans: () => position(FIGURES),
  zombies: () => position(FIGURES, { turn: 'zombies' }),
  prompt: () => searching(['pistol'], { h0: 'E5 west wrench' }).send('search'),
};

const naming = (id) => [
  { type: 'order', humans: ['h0', 'h1', 'h2', id] },
  { type: 'place', square: id, facing: 'north' },
  { type: 'move', figure: id, steps: ['left'] },
  { type: 'barricade', opening: id },
  { type: 'unbarricade', opening: id },
  { type: 'trade', partner: id, cards: ['c1'] },
  { type: 'trade', partner: 'h1', cards: [id] },
  { type: 'use', card: id },
  { type: 'bite', zombie: id },
  { type: 'hold', zombie: id },
  { type: 'answer', choice: id },
];

function expectRefused(game, command, seat) {
  const { refusal, isUnchanged } = game.attempt(command, seat);
  expect(refusal?.message, JSON.stringify(command)).toMatch(/^[A-Z].+\.$/);
  expect(isUnchanged).toBe(true);
  return refusal.code;
}

test.each(Object.keys(STAGES))(
  '%s: an id of nothing, or of what every object has, is refused',
  (stage) => {
    const game = STAGES[stage]();
    const ids = [
      'constructor',
      'toString',
      'hasOwnProperty',
      'length',
      '__proto__',
      'h9',
      'z99',
      'Z99',
      '',
    ];
    for (const command of ids.flatMap(naming))
      for (const seat of [0, 1]) expectRefused(game, command, seat);
  },
);

test.each([
  null,
  7,
  {},
  { type: 'constructor' },
  { type: 'search', square: 'D5' },
  { type: 'move', figure: 'h0' },
  { type: 'move', figure: 'h0', steps: [] },
  { type: 'move', figure: 'h0', steps: ['northEast'] },
  { type: 'move', figure: 'h0', steps: repeat('left', 17) },
  { type: 'place', square: 'B1', facing: 'up' },
  { type: 'attack', mode: 'toString' },
  { type: 'trade', partner: 'h1', cards: 'c1' },
  { type: 'concede', conceding: 'yes' },
])('%j is malformed', (command) => {
  expect(expectRefused(STAGES.humans(), command, 0)).toBe('badCommand');
});

test.each([
  ['ordering', 0, { type: 'order', humans: ['h0', 'h0', 'h1', 'h2'] }, 'badOrder'],
  ['ordering', 0, { type: 'order', humans: ['h0', 'h1', 'h2'] }, 'badOrder'],
  ['ordering', 0, 'endTurn', 'notYourTurn'],
  ['arriving', 0, 'acceptHorde', 'notAtThisStage'],
  ['arriving', 0, 'search', 'notAtThisStage'],
  ['humans', 1, 'endTurn', 'notYourTurn'],
  ['humans', 0, 'acceptHorde', 'notAtThisStage'],
  ['humans', 0, { type: 'move', figure: 'h1', steps: ['left'] }, 'notThatFigure'],
  ['humans', 0, { type: 'move', figure: 'z1', steps: ['left'] }, 'notThatFigure'],
  ['humans', 0, { type: 'move', figure: 'h0', steps: ['left', 'forward'] }, 'wallInTheWay'],
  ['humans', 0, { type: 'move', figure: 'h0', steps: ['east'] }, 'notInCar'],
  ['humans', 0, { type: 'bite', zombie: 'z1' }, 'notAtThisStage'],
  ['humans', 0, { type: 'use', card: 'c2' }, 'cardNotHeld'],
  ['humans', 0, { type: 'trade', partner: 'h0', cards: ['c1'] }, 'partnerNotAdjacent'],
  ['humans', 0, { type: 'trade', partner: 'h1', cards: [] }, 'emptyTrade'],
  ['humans', 0, { type: 'trade', partner: 'h1', cards: ['c1', 'c1'] }, 'cardNotHeld'],
  ['humans', 0, { type: 'concede', conceding: false }, 'noChange'],
  ['zombies', 0, { type: 'bite', zombie: 'z1' }, 'notYourTurn'],
  ['zombies', 1, { type: 'move', figure: 'h0', steps: ['left'] }, 'notThatFigure'],
  ['zombies', 1, { type: 'attack', mode: 'unarmed' }, 'notAtThisStage'],
  ['prompt', 0, 'undo', 'awaitingAnswer'],
])('%s: from seat %i, %j is refused with %s', (stage, seat, command, code) => {
  expect(expectRefused(STAGES[stage](), command, seat)).toBe(code);
});

test.each([{ deck: 'constructor' }, { zombies: true }, { shortGame: 1 }, { level: 2 }])(
  'the options %j are refused',
  (options) => {
    expect(zombiePlague.optionsParser.safeParse(options).success).toBe(false);
  },
);
