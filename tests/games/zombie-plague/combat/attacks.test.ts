import { expect, test } from 'vitest';
import { horde, withBystander } from '../support/position.ts';

const ATTACK = { type: 'attack', mode: 'weapon' };
const facing = (cards, others = {}, settings = {}) =>
  withBystander({ h0: `F3 east ${cards}`.trim(), z1: 'G3 west', ...others }, settings);

function outcome(game) {
  if (game.points('h0') === 0) return 'fumble';
  return { 'G3 west': 'miss', 'H3 west': 'shove', undefined: 'kill' }[game.pose('z1')];
}
const chartOf = (weapon) =>
  [1, 2, 3, 4, 5, 6].map((die) => outcome(facing(weapon).roll(die).attack())).join(' ');

test('vector 1: ZP-26 ZP-27 ZP-30 a Kitchen Knife has the base chart', () => {
  expect(chartOf('kitchenKnife')).toBe('fumble miss miss miss shove kill');
});

test('vector 2: ZP-26 ZP-29 a Baseball Bat kills on a body hit, and keeps the other faces', () => {
  expect(chartOf('baseballBat')).toBe('fumble miss miss miss kill kill');
});

test('vector 3: ZP-31 unarmed, only a pair or a 5 with a 6 does anything', () => {
  const special = {
    '5,6': 'shove',
    '6,5': 'shove',
    '6,6': 'kill',
    '5,5': 'shove',
    '1,1': 'fumble',
  };
  const start = facing('');
  for (const first of [1, 2, 3, 4, 5, 6]) {
    for (const dice of [1, 2, 3, 4, 5, 6].map((second) => [first, second])) {
      const game = start
        .copy()
        .roll(...dice)
        .attack('unarmed');
      expect(outcome(game), `${dice}`).toBe(special[`${dice}`] ?? 'miss');
    }
  }
});

test('ZP-31 an armed human may fight unarmed, and a fumble then leaves its gun loaded', () => {
  const game = facing('pistol').roll(1, 1).attack('unarmed');
  expect([game.points('h0'), game.figure('h0').cards[0].empty]).toEqual([0, false]);
  expect(facing('').refusal(ATTACK)).toBe('noWeaponHeld');
});

test('vector 4: ZP-34 a Shotgun is a Baseball Bat once it is empty, and not before', () => {
  const swing = { type: 'attack', mode: 'bat' };
  expect(facing('pistol empty').refusal(swing)).toBe('notABat');
  const game = facing('shotgun');
  expect(game.refusal(swing)).toBe('notABat');
  game.roll(1).attack();
  const swung = [1, 4, 5].map((die) => outcome(game.copy().roll(die).send(swing)));
  expect(swung).toEqual(['fumble', 'miss', 'kill']);
  expect(facing('shotgun empty', { z1: 'H3 west' }).refusal(swing)).toBe('noZombieInReach');
});

test('vector 5: ZP-35 a Chainsaw’s fumble turns its wielder on a 1, and else costs nothing', () => {
  const game = facing('chainsaw').roll(1, 3).attack();
  expect(game.figure('h0')).toMatchObject({ points: 3, wounds: 0, cards: [{ face: 'chainsaw' }] });
  expect(facing('chainsaw').roll(1, 1).attack().fate('h0')).toBe('turned');
});

test('vector 6: ZP-27 ZP-28 a fumble empties a gun, but ends a knife’s turn', () => {
  const game = facing('pistol').roll(1).attack();
  expect(game.figure('h0')).toMatchObject({ points: 3, cards: [{ face: 'pistol', empty: true }] });
  const knifed = facing('kitchenKnife').roll(1).attack();
  expect([knifed.points('h0'), knifed.board.acting]).toEqual([0, 'h3']);
});

test('ZP-28 an empty gun cannot fire, stays empty when traded, and fills the weapon slot', () => {
  const game = facing('pistol empty', { h1: 'F2 north', h2: 'F4 north wrench' });
  const giving = (partner) => ({ type: 'trade', partner, cards: [game.card('pistol')] });
  expect(game.refusal(ATTACK)).toBe('gunEmpty');
  expect(outcome(game.copy().roll(6, 6).attack('unarmed'))).toBe('kill');
  expect(game.refusal(giving('h2'))).toBe('twoWeapons');
  expect(game.send(giving('h1')).figure('h1').cards).toMatchObject([{ empty: true }]);
});

test('ZP-25 an attack needs a target straight ahead, and may be repeated while points last', () => {
  for (const z1 of ['H3 west', 'G2 west', 'F2 south', 'E3 east']) {
    expect(facing('wrench', { z1 }).refusal(ATTACK), z1).toBe('noZombieInReach');
  }
  const game = facing('wrench');
  for (const die of [2, 3, 4, 2]) game.roll(die).attack();
  expect([game.facts('attacked').length, game.board.acting]).toEqual([4, 'h3']);
});

test('ZP-25 ZP-30 a firearm hits the nearest zombie on its line, which leaves the board', () => {
  const game = facing('pistol', horde(['I3', 'H3', 'G2']))
    .roll(6)
    .attack();
  expect(Object.keys(game.board.zombies)).toEqual(['z1', 'z3']);
});

test.each([
  ['a shot over a shrub', 'C4 east pistol', 'E4', undefined],
  ['a shot over the car', 'O5 east pistol', 'Q5', undefined],
  ['a shot through a door', 'H6 north pistol', 'H3', undefined],
  ['a shot through a window', 'F6 north pistol', 'F3', undefined],
  ['a blow through a door', 'H5 north wrench', 'H4', undefined],
  ['a blow through a window', 'F5 north wrench', 'F4', undefined],
  ['a shot at a wall', 'G6 north pistol', 'G3', 'noZombieInReach'],
  ['a blow at a wall', 'G5 north wrench', 'G4', 'noZombieInReach'],
  ['a shot at a barricade', 'K6 north pistol', 'K3', 'noZombieInReach'],
])('ZP-2 ZP-3 ZP-25 %s', (_what, h0, square, code) => {
  const game = withBystander({ h0, z1: `${square} south` }, { board: { barricades: ['K5K4'] } });
  expect(game.refusal(ATTACK)).toBe(code);
});

test('vector 8: ZP-29 a shove moves the whole line and keeps facings, or moves none of it', () => {
  const game = facing('wrench', { z2: 'H3 north' }).roll(5).attack();
  expect([game.pose('z1'), game.pose('z2')]).toEqual(['H3 west', 'I3 north']);
  const walled = withBystander({ h0: 'G2 south wrench', ...horde(['G3', 'G4']) })
    .roll(5)
    .attack();
  expect([walled.pose('z1'), walled.pose('z2')]).toEqual(['G3 north', 'G4 north']);
});

test.each([
  ['stops at an obstacle', 'D2 south', 'D3', 'D3'],
  ['stops at a human', 'A12 south', 'A13', 'A13'],
  ['stops at a barricade', 'K3 south', 'K4', 'K4'],
  ['stops at the map’s edge', 'F2 north', 'F1', 'F1'],
  ['stops at the car', 'N5 east', 'O5', 'O5'],
  ['passes a door', 'H3 south', 'H4', 'H5'],
  ['passes a window', 'F3 south', 'F4', 'F5'],
])('ZP-3 ZP-29 a shove %s', (_what, pose, from, to) => {
  const figures = { h0: `${pose} wrench`, z1: `${from} east` };
  const game = withBystander(figures, { board: { barricades: ['K5K4'] } });
  expect(game.roll(5).attack().pose('z1')).toBe(`${to} east`);
});
