import { expect, test } from 'vitest';
import { horde, position } from '../support/position.ts';

const hunting = (figures, board = {}) => position(figures, { turn: 'zombies', board });
const holding = (zombie) => ({ type: 'hold', zombie });
const SHUT = { barricades: ['H5H4'] };

test('ZP-38 a zombie has 2 points to step forward or turn, and no backward step', () => {
  const game = hunting({ h0: 'N3 west', z1: 'C3 north', z2: 'C2 west' });
  expect(game.moveRefusal('z2', 'back')).toBe('zombiesGoForward');
  expect(game.moveRefusal('z1', 'right', 'forward', 'forward')).toBe('notEnoughPoints');
  expect(game.move('z1', 'right', 'forward').pose('z1')).toBe('D3 east');
  expect(game.moveRefusal('z1', 'left')).toBe('notEnoughPoints');
});

test('ZP-38 obstacles, walls and figures block a zombie, and a window is an ordinary step', () => {
  const game = hunting({ h0: 'F7 north', ...horde(['D3', 'G4', 'F3', 'F4', 'F6'], 'south') });
  const refusals = ['z1', 'z2', 'z3', 'z5'].map((id) => game.moveRefusal(id, 'forward'));
  expect(refusals).toEqual([
    'obstacleInTheWay',
    'wallInTheWay',
    'figureInTheWay',
    'figureInTheWay',
  ]);
  game.move('z4', 'forward');
  expect([game.pose('z4'), game.points('z4')]).toEqual(['F5 south', 1]);
});

test('ZP-38 zombies act in any order but one at a time, and may bite twice', () => {
  const game = hunting({ h0: 'N3 west', ...horde(['C3', 'C2', 'M3'], 'east') });
  game.move('z2', 'forward').move('z1', 'forward');
  expect(game.moveRefusal('z2', 'forward')).toBe('notEnoughPoints');
  game.roll(1).bite('z3').roll(2).bite('z3');
  expect([game.facts('bit').length, game.board.round]).toEqual([2, 2]);
});

test('vector 11: ZP-39 four in an L break a barricade, unless it is held or a link is diagonal', () => {
  const siege = (h0, last) => hunting({ h0, ...horde(['H4', 'H3', 'H2', last], 'south') }, SHUT);
  const game = siege('H7 north', 'I2').move('z1', 'forward');
  expect([game.pose('z1'), game.board.barricades]).toEqual(['H5 south', []]);
  expect(siege('H5 south', 'I2').moveRefusal('z1', 'forward')).toBe('barricadeHeld');
  expect(siege('H7 north', 'I1').moveRefusal('z1', 'forward')).toBe('tooFewToBreak');
});

test('ZP-39 the other three pay nothing and face anywhere, and the opening can be shut again', () => {
  const others = horde(['G4', 'I4', 'H3'], 'north', 2);
  const game = hunting({ h0: 'H8 north', h1: 'F7 north', z1: 'H4 south', ...others }, SHUT);
  expect(game.refusal({ type: 'unbarricade', opening: 'H5H4' })).toBe('notAtThisStage');
  game.move('z1', 'forward', 'forward');
  expect(['z2', 'z3', 'z4'].map((id) => game.points(id))).toEqual([2, 2, 2]);
  game.nextRound().arrange(({ board }) => Object.assign(board.humans.h0, { square: 'H5' }));
  expect(game.send({ type: 'barricade', opening: 'H5H4' }).board.barricades).toEqual(['H5H4']);
});

test.each([
  ['a wall', 'G5', ['H5H4'], 'tooFewToBreak'],
  ['a barricade', 'F5', ['H5H4', 'F5F4'], 'tooFewToBreak'],
  ['an open window', 'F5', ['H5H4'], undefined],
])('ZP-39 a link across %s', (_what, last, barricades, code) => {
  const game = hunting(
    { h0: 'H8 north', ...horde(['H4', 'G4', 'F4', last], 'south') },
    { barricades },
  );
  expect(game.moveRefusal('z1', 'forward')).toBe(code);
});

test('ZP-39 a zombie that walks up to the barricade must still be linked when it is there', () => {
  const siege = (...others) =>
    hunting({ h0: 'H8 north', ...horde(['H3', ...others], 'south') }, SHUT);
  expect(siege('H2', 'G2', 'I2').moveRefusal('z1', 'forward', 'forward')).toBe('tooFewToBreak');
  expect(siege('G4', 'F4', 'I4').move('z1', 'forward', 'forward').pose('z1')).toBe('H5 south');
});

test('ZP-42 a step must shorten the walk to some human, not only the nearest', () => {
  const figures = { h0: 'E3 west', z1: 'G3 east' };
  expect(hunting(figures).moveRefusal('z1', 'forward')).toBe('mustApproach');
  expect(hunting({ ...figures, h1: 'R3 west' }).moveRefusal('z1', 'forward')).toBeUndefined();
});

test('ZP-42 the walk goes round walls, but through figures and barricades', () => {
  const figures = { h0: 'H6 north', z1: 'H2 south', z2: 'H4 south', z3: 'I3 west' };
  const game = hunting(figures, SHUT);
  expect(game.moveRefusal('z1', 'forward')).toBeUndefined();
  expect(game.moveRefusal('z3', 'forward')).toBeUndefined();
  expect(hunting({ h0: 'H11 north', z1: 'G12 east' }).moveRefusal('z1', 'forward')).toBe(
    'mustApproach',
  );
});

test.each([
  ['at a barricade', 'G3 west', { barricades: ['F5F4'] }, 'F4'],
  ['at a car door', 'N6 north', {}, 'O5'],
])('ZP-42 a step away from the humans may join a group %s', (_where, z1, board, member) => {
  const figures = { h0: 'N11 north', z1 };
  expect(hunting(figures, board).moveRefusal('z1', 'forward')).toBe('mustApproach');
  expect(
    hunting({ ...figures, z2: `${member} north` }, board).moveRefusal('z1', 'forward'),
  ).toBeUndefined();
});

test.each([
  ['bite', 'J3 west'],
  ['step', 'O3 west'],
  ['turn to step', 'O3 east'],
])('ZP-42 within a walk of 6, a zombie that could %s may not idle', (_what, z1) => {
  const game = hunting({ h0: 'I3 west', z1 });
  expect([game.refusal('endTurn'), game.refusal(holding('z1'))]).toEqual([
    'mayNotIdle',
    'mayNotIdle',
  ]);
});

test.each([
  ['7 squares off', { h0: 'I3 west', z1: 'P3 west' }, {}],
  ['near, but a long walk off', { h0: 'H11 west', z1: 'H12 west' }, {}],
  [
    'in a group at a barricade',
    { h0: 'H6 west', z1: 'G3 east', z2: 'G4 east', z3: 'H4 east' },
    SHUT,
  ],
  ['at a car door', { h0: 'O7 west', z1: 'O5 south', z2: 'O4 south' }, {}],
  ['with no step to take', { h0: 'I3 west', z1: 'K3 west' }, { flares: { J3: 2 } }],
])('ZP-42 a zombie may wait %s', (_where, figures, board) => {
  const game = hunting(figures, board);
  expect(game.send(holding('z1')).send('endTurn').board.round).toBe(2);
});

test('ZP-42 a zombie that may not idle neither turns away nor stops halfway', () => {
  const game = hunting({ h0: 'I3 west', z1: 'L3 west', z2: 'B13 north' });
  expect(game.moveRefusal('z1', 'left')).toBe('mustTurnToPrey');
  expect(game.move('z1', 'forward').moveRefusal('z2', 'left')).toBe('finishZombieFirst');
  expect(game.refusal('endTurn')).toBe('mayNotIdle');
});

test('ZP-42 a zombie with two ways to go cannot idle by turning from one to the other', () => {
  const game = position({ h0: 'K6 north', z1: 'L5 south' }, { turn: 'zombies' });
  expect(game.moveRefusal('z1', 'right', 'left')).toBe('mustTurnToPrey');
  expect(game.move('z1', 'right').moveRefusal('z1', 'left')).toBe('mustTurnToPrey');
  expect(game.moveRefusal('z1', 'forward')).toBeUndefined();
});

test('ZP-42 an empty car is no place for a lone zombie to lie in wait', () => {
  const figures = { h0: 'N5 east carKeys', z1: 'O5 west' };
  expect(position(figures, { turn: 'zombies' }).refusal('endTurn')).toBe('mayNotIdle');
  const withRider = position({ ...figures, h1: 'P5 east' }, { turn: 'zombies' });
  expect(withRider.refusal('endTurn')).toBeUndefined();
});
