import { expect, test } from 'vitest';
import { answersTo } from '#shared/games/zombie-plague/prompts.ts';
import { horde, position, withBystander } from '../support/position.ts';

const RIDER = 'P5 east';
const DRIVER = 'P5 east carKeys';
/** Three at the west door, and z4 one step from joining them. */
const CROWDING = { ...horde(['O5', 'O4', 'O6'], 'east'), z4: 'O8 north' };

test('vector 16: ZP-13 ZP-43 the engine costs 1 a roll and a 6 wins, with nothing searched', () => {
  const game = position({ h0: `${DRIVER} wound`, h1: RIDER, z1: 'H6 north' });
  game.roll(2).send('startEngine').roll(5).send('startEngine');
  expect([game.points('h0'), game.teamWon]).toEqual([1, undefined]);
  game.roll(6).send('startEngine');
  expect([game.board.ending, game.teamWon]).toEqual([{ cause: 'car', winners: [0] }, true]);
});

test.each([
  ['notAllInCar', { h0: DRIVER, h1: 'O5 east' }],
  ['notKeyHolder', { h0: RIDER, h1: DRIVER }],
  ['notInCar', { h0: 'O5 east carKeys' }],
])('ZP-43 the engine is not tried: %s', (code, figures) => {
  expect(position(figures).refusal('startEngine')).toBe(code);
});

test.each([
  ['O5 east', 'forward'],
  ['Q5 west', 'forward'],
  ['O5 west', 'back'],
])('ZP-44 the car is entered from %s for 1 point, once anyone has found the keys', (h0, step) => {
  expect(position({ h0 }).moveRefusal('h0', step)).toBe('carLocked');
  const game = position({ h0, h1: RIDER, h2: RIDER, h3: 'H6 north carKeys' }).move('h0', step);
  expect(game.figure('h0')).toMatchObject({ square: 'P5', points: 3 });
});

test('ZP-44 keys that were found and lost keep the car open', () => {
  const discarded = position({ h0: 'O5 east' }, { board: { discards: ['carKeys'] } });
  expect(discarded.moveRefusal('h0', 'forward')).toBeUndefined();
  const taken = position({ h0: 'O5 east', z1: 'H6 north carKeys' });
  expect(taken.moveRefusal('h0', 'forward')).toBeUndefined();
});

test.each(['O4 east', 'P3 south', 'P7 north'])('ZP-44 from %s the car is an obstacle', (pose) => {
  expect(position({ h0: `${pose} carKeys` }).moveRefusal('h0', 'forward')).toBe('obstacleInTheWay');
});

test('ZP-44 a rider leaves by either free door for 1 point, facing away', () => {
  const game = position({ h0: DRIVER });
  expect(game.copy().move('h0', 'east').pose('h0')).toBe('Q5 east');
  expect([game.move('h0', 'west').pose('h0'), game.points('h0')]).toEqual(['O5 west', 3]);
  expect(position({ h0: DRIVER, z1: 'O5 east' }).moveRefusal('h0', 'west')).toBe('figureInTheWay');
});

test('ZP-44 riders trade with each other only, and neither attack nor search', () => {
  const game = position({ h0: 'P5 south pistol', h1: DRIVER, h2: 'O5 east', z1: 'P7 north' });
  const giving = (partner) => ({ type: 'trade', partner, cards: [game.card('pistol')] });
  expect(game.refusal(giving('h1'))).toBeUndefined();
  expect(game.refusal(giving('h2'))).toBe('partnerNotAdjacent');
  expect(game.refusal({ type: 'attack', mode: 'weapon' })).toBe('notFromCar');
  expect(game.refusal('search')).toBe('notFromCar');
  expect(game.send('endTurn').send('endTurn').refusal(giving('h0'))).toBe('partnerNotAdjacent');
});

test('ZP-44 riders are neither bitten nor shot, and zombies never enter', () => {
  const game = position({ h0: 'O5 east pistol', h1: DRIVER, z1: 'Q5 west', z2: 'R5 west' });
  expect(game.copy().roll(6).attack().fate('h1')).toBe('alive');
  expect(game.toZombies().refusal({ type: 'bite', zombie: 'z1' })).toBe('nobodyToBite');
  expect(game.moveRefusal('z1', 'forward')).toBe('obstacleInTheWay');
});

test('ZP-44 ZP-58 a rider that succumbs becomes a zombie beside the car, not in it', () => {
  const game = withBystander({ h0: `${DRIVER} infected`, z1: 'O5 east' }, { dice: [1] });
  expect([game.fate('h0'), game.figure('z2').square]).toEqual(['turned', 'Q5']);
});

test('ZP-45 four linked at a door turn every rider, on the nearest squares that the zombie player picks', () => {
  const game = withBystander({ h0: DRIVER, h1: RIDER, ...CROWDING }, { turn: 'zombies' });
  game.move('z4', 'forward');
  expect([game.figure('z5').square, game.awaited]).toEqual(['Q5', [1]]);
  expect(answersTo(game.board, game.board.prompt)).toEqual(['Q4', 'N5', 'R5', 'Q6']);
  expect(game.answer('R5').figure('z6').square).toBe('R5');
  expect(['h0', 'h1', 'h3'].map((id) => game.fate(id))).toEqual(['turned', 'turned', 'alive']);
});

test.each([
  ['only three', ['O5', 'O4', 'O6']],
  ['none on the door’s square', ['N5', 'N4', 'O4', 'N6', 'O6']],
  ['a diagonal link', ['O5', 'O4', 'O6', 'N7']],
  ['two at each door', ['O5', 'O4', 'Q5', 'Q4']],
])('ZP-45 the riders are safe with %s', (_why, squares) => {
  expect(position({ h0: DRIVER, ...horde(squares) }).fate('h0')).toBe('alive');
});

test('ZP-45 it is tested after every action: a step of a longer move, a shove, or getting in', () => {
  const crowd = horde(['O5', 'O4', 'O3', 'N5']);
  const entering = withBystander({ h0: 'Q5 west carKeys', ...crowd }).move('h0', 'forward', 'east');
  expect(entering.fate('h0')).toBe('turned');
  const shoving = position({ h0: 'O9 north wrench', h1: DRIVER, ...CROWDING })
    .roll(5)
    .attack();
  expect(shoving.fate('h1')).toBe('turned');
});

test('ZP-14 ZP-45 when the last humans turn together in the car, none of them changes sides', () => {
  const figures = { h0: DRIVER, h1: RIDER, h2: RIDER, ...CROWDING };
  const game = position(figures, { seats: 4, turn: 'zombies' }).move('z4', 'forward');
  expect(game.board.ending).toEqual({ cause: 'allFallen', winners: [3] });
});

test('ZP-41 ZP-45 a rider that is turned by a spawn does not act in that zombie turn', () => {
  const game = withBystander({ h0: DRIVER, ...horde(['Q5', 'Q4', 'Q6']) }, { turn: 'h3' });
  game.roll(2).send('endTurn');
  for (const square of ['R5', 'R14']) game.send({ type: 'place', square, facing: 'west' });
  const turned = Object.values(game.board.zombies).find(({ was }) => was === 'h0');
  expect([game.board.phase, turned.points]).toEqual(['zombies', 0]);
});

test('ZP-5 ZP-44 getting in shows the keys, also those that a turned human still has', () => {
  const game = position({ h0: 'O5 east', z1: 'B9 east carKeys secret' });
  const seen = () => game.seenBy(1).board.zombies.z1.cards[0].face;
  expect(seen()).toBeUndefined();
  game.move('h0', 'forward');
  expect(seen()).toBe('carKeys');
});
