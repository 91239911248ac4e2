import { expect, test } from 'vitest';

import { position } from '../support/game.ts';

const HOUSE = '/.Bd';

test('NV-19 starting another Survivor ends the first, and ending the turn makes the idle roll', () => {
  const game = position({ hans: 'A1', tina: 'E5', amara: 'G7', boris: 'I9 1' }).move('A2');
  game.roll(20).act('move', { path: ['E6'] }, 'tina');
  expect(game.actRefusal('move', { path: ['A3'] })).toBe('hasActed');
  expect(game.actRefusal('rest', {}, 'boris')).toBe('notYours');
  expect(game.refusal('endTurn', 1)).toBe('notYourTurn');
  expect(
    game
      .roll(20, 20)
      .send('endTurn')
      .told('sensed')
      .map(({ survivor, needed }) => [survivor, needed]),
  ).toEqual([
    ['hans', 5],
    ['tina', 5],
    ['amara', 5],
  ]);
});

test('NV-20 NV-21 a step costs 1, in 8 directions, and never onto obstructed road or a vehicle', () => {
  const game = position({
    map: '.x/x.M',
    hans: 'A1',
    tina: 'B2',
    vehicles: { car: 'A3' },
    cargo: ['D2'],
  });
  for (const path of [['B1'], ['C2'], ['B2', 'A3']])
    expect(game.actRefusal('move', { path })).toBe('noWay');
  expect(game.actRefusal('move', { path: ['B2', 'C2', 'D2', 'E2', 'F2'] })).toBe('tooFewPoints');
  expect(game.move('B2', 'C2', 'D2').hans.points).toBe(1);
});

test('NV-22 a room is entered and left by its doorstep alone', () => {
  const game = position({ map: HOUSE, hans: 'C1' });
  expect(game.actRefusal('move', { path: ['B2'] })).toBe('noWay');
  expect(game.move('C2', 'B2').actRefusal('move', { path: ['C3'] })).toBe('noWay');
});

test('NV-23 a room that is left closes, and its zombies go to the nearest free tiles', () => {
  const game = position({ map: HOUSE, hans: 'B2', zombies: 'B2 B2-' }).move('C2');
  expect([game.where('z1'), game.where('z2'), game.figure('z2').prone]).toEqual(['A1', 'B1', true]);
});

test('NV-24 a rival out of sight is attacked only if declared, and the roll picks the route', () => {
  const layout = { map: '/..x', hans: 'B2', tina: 'D2 1' };
  const knife = { weapon: 1, target: 'tina' };
  expect(position(layout).move('C1', 'D2').actRefusal('attack', knife)).toBe('undeclared');
  const short = position(layout).roll(11).act('declare', { rival: 'tina' });
  expect(short.actRefusal('move', { path: ['B1'] })).toBe('mustGoShort');
  expect(short.move('C1', 'D2').actRefusal('attack', knife)).toBeUndefined();
  const long = position(layout).roll(10).act('declare', { rival: 'tina' });
  expect([
    long.actRefusal('move', { path: ['C1'] }),
    long.actRefusal('move', { path: ['B1', 'C1'] }),
  ]).toEqual(['mustGoLong', undefined]);
  expect(position({ hans: 'B2', tina: 'D2 1' }).actRefusal('declare', { rival: 'tina' })).toBe(
    'noNeedToDeclare',
  );
});

test('NV-25 NV-61 a prone Survivor stays put until it stands, for 2', () => {
  const game = position({ hans: 'A1 prone', zombies: 'A1' });
  expect(game.actRefusal('move', { path: ['A2'] })).toBe('isProne');
  expect(game.act('stand').move('A2').hans).toMatchObject({ prone: false, points: 1 });
});

test('NV-29 vector 1: walking onto zombies takes a roll each time, and sneaking only the last', () => {
  const layout = { hans: 'A1', zombies: 'B1 C1' };
  const needed = (game) => game.told('sensed').map((fact) => fact.needed);
  const walked = position(layout).roll(5, 6).move('B1', 'C1');
  expect([walked.hans.points, needed(walked.act('rest')), walked.hans.detected]).toEqual([
    2,
    [5, 6],
    false,
  ]);
  const noticed = position(layout).roll(4).move('B1', 'C1');
  expect([noticed.where('hans'), noticed.roll(1).move('C1').told('bit').length]).toEqual(['B1', 1]);
  const sneaked = position(layout).act('move', { path: ['B1', 'C1'], sneak: ['B1', 'C1'] });
  expect([sneaked.hans.points, needed(sneaked.roll(6).act('rest'))]).toEqual([0, [6]]);
  expect(
    position({ ...layout, hans: 'A1 detected' }).actRefusal('move', {
      path: ['B1'],
      sneak: ['B1'],
    }),
  ).toBe('cannotSneak');
});

test.each([
  ['', 6, false],
  ['', 5, true],
  [' detected', 11, false],
  [' detected', 10, true],
])('NV-26 NV-27 vector 9: outdoors after 2 tiles,%s, a roll of %i', (status, die, detected) => {
  expect(
    position({ hans: `A1${status}` })
      .move('A2', 'A3')
      .roll(die)
      .act('rest').hans.detected,
  ).toBe(detected);
});

test('NV-27 vector 17: indoors the undetected do not roll, and the detected use the top row', () => {
  const inside = (status) => position({ map: HOUSE, hans: `E2${status}` }).move('D2', 'C2', 'B2');
  expect(inside('').act('rest').hans.detected).toBe(false);
  expect([7, 6].map((die) => inside(' detected').roll(die).act('rest').hans.detected)).toEqual([
    false,
    true,
  ]);
});

test('NV-28 vector 18: detected company gives one away, and zombies alone do not', () => {
  expect(
    position({ map: HOUSE, hans: 'B2', tina: 'B2 detected 1' }).act('rest').hans.detected,
  ).toBe(true);
  expect(position({ hans: 'A1', zombies: 'A1' }).roll(4).send('endTurn').told('bit')).toEqual([]);
  expect(position({ hans: 'A1 detected', zombies: 'A1-' }).act('rest').hans.detected).toBe(true);
});

test('NV-30 the undetected leave freely, and so does anyone past prone zombies or rivals', () => {
  expect(position({ hans: 'A1', zombies: 'A1' }).move('A2').where('hans')).toBe('A2');
  expect(
    position({ hans: 'A1 detected', tina: 'A1 1', zombies: 'A1-' }).move('A2').where('hans'),
  ).toBe('A2');
});

test('NV-31 vector 21: a distractor covers a leaver, and cannot leave itself', () => {
  const game = position({ hans: 'A1 detected', tina: 'A1 detected', zombies: 'A1 A1' }).act(
    'move',
    { path: ['A2'], distractors: ['tina'] },
  );
  expect([game.where('hans'), game.actRefusal('move', { path: ['A2'] }, 'tina')]).toEqual([
    'A2',
    'mustStay',
  ]);
});

test('NV-32 vector 11: each zombie attacks one who flees', () => {
  const fleeing = (...dice) =>
    position({ hans: 'A1 detected', tina: 'I9', zombies: 'A1 A1' })
      .roll(...dice)
      .move('A2');
  expect(fleeing(18, 15).hans).toMatchObject({ bitten: true, prone: true, tile: 0, points: 3 });
  expect([fleeing(18, 17).hans, fleeing(18, 17).figure('z3')]).toEqual([
    undefined,
    { id: 'z3', tile: 0, prone: true },
  ]);
  expect(fleeing(18, 13).hans).toMatchObject({ bitten: true, detected: true, tile: 9 });
});

test('NV-33 the controller shares the zombies out, once for the turn', () => {
  const game = position({
    hans: 'A1 detected',
    tina: 'A1 detected',
    zombies: 'A1 A1 A1',
    asked: ['sharing'],
  }).move('A2');
  expect(game.board.prompt).toMatchObject({ kind: 'share', seat: 1, count: 3 });
  game.roll(1).answer({ figures: ['tina', 'hans', 'tina'] });
  game.roll(20, 1, 1).act('move', { path: ['B1'] }, 'tina');
  expect(game.told('bit').map(({ zombie, survivor }) => zombie + survivor)).toEqual([
    'z2hans',
    'z1tina',
    'z3tina',
  ]);
});

test('NV-66 actions are taken back as far as the last roll', () => {
  const game = position({ map: HOUSE, hans: 'B2', zombies: 'B2 E2' });
  const { moves, ...before } = game.board;
  game.move('C2').move('D2').send('undo').send('undo');
  expect(game.board).toEqual({ ...before, moves: moves + 4 });
  expect(game.move('C2', 'D2').roll(20).move('E2').refusal('undo')).toBe('nothingToUndo');
});

test('NV-66 a move can be taken back though it ended the last Survivor’s activation with a roll', () => {
  const game = position({ hans: 'A1', tina: 'E5' })
    .move('A2')
    .roll(20)
    .act('move', { path: ['E6'] }, 'tina')
    .send('undo');
  expect([game.where('tina'), game.hans.done, game.refusal('undo')]).toEqual([
    'E5',
    true,
    'nothingToUndo',
  ]);
});
