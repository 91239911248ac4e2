import { expect, test } from 'vitest';
import { position, withBystander } from '../support/position.ts';

const holding = (words, others = {}, settings = {}) =>
  withBystander({ h0: `G3 east ${words}`, ...others }, settings);
const attacked = (words, z1 = 'F3 east') => holding(words, { z1 }, { turn: 'zombies' });
const refusalOf = (game, face) => game.refusal({ type: 'use', card: game.card(face) });

// The Car Keys are tried in car.test.ts, and the Med Pak and First Aid Kit in bites.test.ts.

test('Ammo loads an empty gun for 1 point, and is used up', () => {
  const game = holding('pistol empty ammo').use('ammo');
  expect(game.figure('h0')).toMatchObject({ points: 3, cards: [{ face: 'pistol', empty: false }] });
  for (const words of ['pistol ammo', 'wrench ammo', 'ammo']) {
    expect(refusalOf(holding(words), 'ammo')).toBe('nothingToLoad');
  }
});

test('a Flare keeps zombies off the square ahead for two zombie turns, but not humans', () => {
  const game = holding('flare', { z1: 'I3 west' }).use('flare');
  expect([game.cards('h0'), game.points('h0')]).toEqual([[], 3]);
  expect(game.moveRefusal('h0', 'forward')).toBeUndefined();
  const stepping = () => game.toZombies().moveRefusal('z1', 'forward');
  expect(stepping()).toBe('flareInTheWay');
  game.nextRound();
  expect(stepping()).toBe('flareInTheWay');
  game.nextRound();
  expect(stepping()).toBeUndefined();
});

test.each([
  ['a figure', { z1: 'H3 west' }],
  ['a wall', { h0: 'G4 south flare' }],
  ['an obstacle', { h0: 'D3 south flare' }],
  ['a car’s door', { h0: 'P5 east flare' }],
])('a Flare is not put on or past %s', (_what, others) => {
  expect(refusalOf(holding('flare', others), 'flare')).toBe('noRoomForFlare');
});

test('ZP-40 Bandages heal one wound, which counts from the next turn', () => {
  const game = holding('bandages wound wound').use('bandages');
  expect(game.figure('h0')).toMatchObject({ wounds: 1, points: 1, cards: [] });
  expect(game.nextRound().points('h0')).toBe(3);
  expect(refusalOf(holding('bandages'), 'bandages')).toBe('noWoundToHeal');
});

test('an Energy Drink costs 1 point and gives 3, for this turn only', () => {
  const game = holding('energyDrink').use('energyDrink');
  expect([game.points('h0'), game.cards('h0')]).toEqual([6, []]);
  expect(game.nextRound().points('h0')).toBe(4);
});

test('a Chainmail Suit stops a bite of 5, but not of 6', () => {
  const game = attacked('chainmailSuit').roll(5).bite();
  expect(game.figure('h0')).toMatchObject({ square: 'G3', wounds: 0 });
  expect(game.roll(6, 2).bite().figure('h0')).toMatchObject({
    wounds: 1,
    cards: [{ face: 'chainmailSuit' }],
  });
});

test('a Riot Shield stops every bite from straight ahead, and no other', () => {
  const game = attacked('riotShield', 'H3 west').roll(6).bite().roll(5).bite();
  expect(game.figure('h0')).toMatchObject({
    square: 'G3',
    wounds: 0,
    cards: [{ face: 'riotShield' }],
  });
  for (const z1 of ['F3 east', 'G2 south']) {
    expect(attacked('riotShield', z1).roll(5, 2).bite().figure('h0').wounds).toBe(1);
  }
});

test('a Leather Jacket is lost in place of one bite’s wound, but stops no shove or infection', () => {
  const game = attacked('leatherJacket wound wound wound').roll(5, 2).bite();
  expect(game.figure('h0')).toMatchObject({ square: 'H3', wounds: 3, cards: [] });
  expect(attacked('leatherJacket').roll(5, 1).bite().fate('h0')).toBe('turned');
});

test('Running Shoes give 1 more point each turn', () => {
  expect(holding('runningShoes').nextRound().points('h0')).toBe(5);
  expect(holding('runningShoes wound wound').points('h0')).toBe(3);
});

test('a Claw Hammer takes a barricade down for 2 points, and is kept', () => {
  const game = position({ h0: 'H5 north clawHammer wound' }, { board: { barricades: ['H5H4'] } });
  game.send({ type: 'unbarricade', opening: 'H5H4' });
  expect([game.board.barricades, game.points('h0'), game.cards('h0')]).toEqual([
    [],
    1,
    ['clawHammer'],
  ]);
});

test('any rider’s Jumper Cables start the engine on a 5, but not those that a zombie took', () => {
  const driver = 'P5 east carKeys';
  const game = position({ h0: driver, h1: 'P5 east jumperCables' });
  expect(game.roll(4).send('startEngine').teamWon).toBeUndefined();
  expect(game.roll(5).send('startEngine').teamWon).toBe(true);
  const robbed = position({ h0: driver, z1: 'H6 north jumperCables' });
  expect(robbed.roll(5).send('startEngine').teamWon).toBeUndefined();
});

test.each(['carKeys', 'medPak', 'firstAidKit', 'riotShield', 'pistol'])(
  '%s is not played for a point',
  (face) => {
    expect(refusalOf(holding(face), face)).toBe('worksByItself');
  },
);
