import { expect, test } from 'vitest';
import { position, withBystander } from '../support/position.ts';

const barricading = (opening) => ({ type: 'barricade', opening });
const unbarricading = (opening) => ({ type: 'unbarricade', opening });

test.each([
  ['north', 'F2'],
  ['east', 'G3'],
  ['south', 'F4'],
  ['west', 'E3'],
])('ZP-1 a step to the %s from F3 ends on %s', (facing, square) => {
  const game = position({ h0: `F3 ${facing}` }).move('h0', 'forward');
  expect(game.pose('h0')).toBe(`${square} ${facing}`);
});

test.each(['F1 north', 'R7 east', 'F15 south', 'A7 west'])(
  'ZP-1 nobody leaves the map at %s',
  (at) => {
    expect(position({ h0: at }).moveRefusal('h0', 'forward')).toBe('wallInTheWay');
    const game = position({ h0: 'H7 north', z1: at }, { turn: 'zombies' });
    expect(game.moveRefusal('z1', 'forward')).toBe('wallInTheWay');
  },
);

test.each([
  ['a sofa', 'F6 west'],
  ['a shrub', 'D3 south'],
  ['a rock', 'K13 south'],
  ['a Search square', 'E5 west'],
])('ZP-2 ZP-16 %s stops movement', (_obstacle, h0) => {
  expect(position({ h0 }).moveRefusal('h0', 'forward')).toBe('obstacleInTheWay');
});

test('ZP-2 the patio and the curb are open ground', () => {
  for (const h0 of ['E12 east', 'E2 east']) {
    expect(position({ h0 }).move('h0', 'forward', 'forward').points('h0')).toBe(2);
  }
});

test('ZP-3 doors are unlocked and add no cost', () => {
  const game = position({ h0: 'H4 south' }).move('h0', 'forward');
  expect([game.pose('h0'), game.points('h0')]).toEqual(['H5 south', 3]);
});

test.each([
  ['', 4],
  [' wound', 3],
  [' wound wound', 2],
  [' wound wound wound', 1],
])('ZP-15 a human at F3%s has %i points', (wounds, points) => {
  const game = position({ h0: `F3 east${wounds}` });
  const steps = Array(points).fill('forward');
  expect(game.moveRefusal('h0', ...steps, 'left')).toBe('notEnoughPoints');
  expect(game.move('h0', ...steps).points('h0')).toBe(0);
});

test('ZP-15 leftover points are lost', () => {
  const game = withBystander({ h0: 'F3 east' }).move('h0', 'left').send('endTurn');
  expect(game.points('h0')).toBe(0);
  expect(game.nextRound().points('h0')).toBe(4);
});

test('ZP-16 a backward step keeps the facing', () => {
  const game = position({ h0: 'F3 east' }).move('h0', 'back');
  expect([game.pose('h0'), game.points('h0')]).toEqual(['E3 east', 3]);
});

test.each([
  ['wallInTheWay', 'G4', {}],
  ['barricadeInTheWay', 'H4', {}],
  ['figureInTheWay', 'H2', { h1: 'H3 north' }],
  ['figureInTheWay', 'H2', { z1: 'H3 north' }],
])('ZP-1 ZP-16 %s at %s, forward or backward, with %j', (code, square, others) => {
  const facing = (side) =>
    position({ h0: `${square} ${side}`, ...others }, { board: { barricades: ['H5H4'] } });
  expect(facing('south').moveRefusal('h0', 'forward')).toBe(code);
  expect(facing('north').moveRefusal('h0', 'back')).toBe(code);
});

test.each([
  ['F4 south', 'forward', 'F5 south'],
  ['F5 north', 'forward', 'F4 north'],
  ['F4 north', 'back', 'F5 north'],
])('ZP-17 a window costs 2 in all, from %s going %s', (h0, step, after) => {
  const game = position({ h0 }).move('h0', step);
  expect([game.pose('h0'), game.points('h0')]).toEqual([after, 2]);
});

test('ZP-17 a window cannot be paid for over two turns', () => {
  const game = position({ h0: 'F4 south wound wound wound' });
  expect(game.moveRefusal('h0', 'forward')).toBe('notEnoughPoints');
  expect(game.nextRound().moveRefusal('h0', 'forward')).toBe('notEnoughPoints');
});

test('ZP-18 a quarter turn either way costs 1', () => {
  const game = position({ h0: 'F3 north' });
  expect(game.move('h0', 'left').pose('h0')).toBe('F3 west');
  expect(game.move('h0', 'right', 'right').pose('h0')).toBe('F3 east');
  expect(game.points('h0')).toBe(1);
});

test.each([
  ['an outer door', 'H5 north', 'H5H4', 'H4'],
  ['it from outside', 'H4 south', 'H5H4', 'H5'],
  ['a window', 'F5 north', 'F5F4', 'F4'],
  ['an inner door', 'G6 east', 'G6H6', 'H6'],
])('ZP-19 a human barricades %s, whoever stands beyond', (_what, h0, opening, beyond) => {
  const game = position({ h0, z1: `${beyond} north` }).send(barricading(opening));
  expect([game.board.barricades, game.points('h0')]).toEqual([[opening], 3]);
  expect(game.refusal(barricading(opening))).toBe('alreadyBarricaded');
  expect(game.moveRefusal('h0', 'forward')).toBe('barricadeInTheWay');
  expect(game.refusal({ type: 'attack', mode: 'unarmed' })).toBe('noZombieInReach');
});

test.each(['H5 west', 'H5 south', 'H6 north'])(
  'ZP-19 ZP-20 the front door is not faced from %s',
  (h0) => {
    expect(position({ h0 }).refusal(barricading('H5H4'))).toBe('notFacingOpening');
    const shut = position({ h0 }, { board: { barricades: ['H5H4'] } });
    expect(shut.refusal(unbarricading('H5H4'))).toBe('notFacingOpening');
  },
);

test('ZP-19 there are markers for every opening', () => {
  const barricades = 'M7N7 F11F12 F5F4 K5K4 D7C7 L11L12 G6H6 I7J7 F8F9 H8H9 K8K9'.split(' ');
  const game = position({ h0: 'H5 north' }, { board: { barricades } });
  expect(game.send(barricading('H5H4')).board.barricades).toHaveLength(12);
});

test('ZP-20 taking a barricade down costs 4 in one turn, which a wounded human lacks', () => {
  const before = (h0) => position({ h0 }, { board: { barricades: ['H5H4'] } });
  const command = unbarricading('H5H4');
  const game = before('H5 north').send(command);
  expect([game.board.barricades, game.points('h0')]).toEqual([[], 0]);
  expect(before('H5 north wound').refusal(command)).toBe('notEnoughPoints');
  expect(before('H5 west').move('h0', 'right').refusal(command)).toBe('notEnoughPoints');
  expect(position({ h0: 'H5 north' }).refusal(command)).toBe('noBarricade');
});

// No square of the house has both a window and a door, so the human is carried to a door.
test('vector 18: crossing a window, turning and barricading the door ahead cost 2, 1 and 1', () => {
  const game = position({ h0: 'F4 south' }).move('h0', 'forward');
  expect(game.points('h0')).toBe(2);
  game.arrange(({ board }) => Object.assign(board.humans.h0, { square: 'G6' }));
  expect(game.move('h0', 'left').points('h0')).toBe(1);
  expect(game.send(barricading('G6H6')).points('h0')).toBe(0);
  expect(game.board.barricades).toEqual(['G6H6']);
});
