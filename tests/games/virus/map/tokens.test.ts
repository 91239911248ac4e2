import { expect, test } from 'vitest';
import { A, afterClock, B, scenario } from '../support/scenario.ts';

const barrier = (bars, side = 'east') => ({ type: 'placeBarrier', side, bars });
const bars = (many) => ({ type: 'changeBars', side: 'east', bars: many });
const door = (closed) => ({ type: 'placeDoor', side: 'east', closed });
const work = (closed, side = 'east') => ({ type: 'workDoor', side, closed });
const give = (gift, count = 1) => ({ type: 'give', to: B, gift, count });

test('V-20 a barrier and its bars come from stock, and bars taken off are lost', () => {
  const game = scenario('[A]-[ ]', { A: { barrier: 1, bar: 3 } });
  game.send(A, barrier(1)).expectMap('[A cube]1[ ]');
  game.send(A, bars(3)).expectMap('[A 2cube]3[ ]');
  game.send(A, bars(0)).expectMap('[A 3cube]0[ ]');
  expect(game.hero(A).stock).toMatchObject({ barrier: 0, bar: 0 });
  expect(game.refusal(A, bars(1))).toBe('notInStock');
  expect(game.refusal(A, bars(4))).toBe('badCommand');
});

test.each([
  ['[A] [ ]', 'needsOpening'],
  ['[A]*[ ]', 'edgeTaken'],
  ['[A]d[ ]', 'edgeTaken'],
  ['[A]1[ ]', 'edgeTaken'],
  ['[A dog]-[ ]', 'inCombat'],
])('V-20 V-22 no barrier or door is placed in %s', (map, code) => {
  const game = scenario(map, { A: { barrier: 1, door: 1 } });
  expect([game.refusal(A, barrier(0)), game.refusal(A, door(true))]).toEqual([code, code]);
});

test('V-20 V-22 a hero places only what they hold', () => {
  const game = scenario('[A B]-[ ]', { B: { barrier: 1, bar: 1 } });
  expect(game.refusal(A, barrier(0))).toBe('notInStock');
  expect(game.refusal(A, door(true))).toBe('notInStock');
  expect(game.refusal(B, barrier(2))).toBe('notInStock');
});

test('V-20 a barrier is removed from either side, in combat too, and returns to the shop', () => {
  const game = scenario('[A dog]2[B]', { A: { bar: 1 } });
  const { shop } = game.board;
  expect(game.refusal(A, bars(3))).toBe('inCombat');
  expect(game.refusal(B, { type: 'removeBarrier', side: 'west' })).toBeUndefined();
  game.send(A, { type: 'removeBarrier', side: 'east' }).expectMap('[A dog cube]-[B]');
  expect(game.board.shop.barrier).toBe(shop.barrier + 1);
  expect(game.hero(A).stock).toMatchObject({ barrier: 0, bar: 1 });
});

test('vector 2, V-20 V-55 three bars hold a group worth 6, and not one worth 7', () => {
  afterClock('[A]-[ ]3[4zombie mutant]').expectMap('[A]-[ ]3[4zombie mutant]');
  const game = scenario('[A]-[ ]3[4zombie mutant]-[tricker]');
  const { shop } = game.board;
  game.endClock().answer(A, { cell: '4,1' }).expectMap('[A]-[4zombie mutant tricker]-[ ]-[ ]');
  expect(game.board.shop.barrier).toBe(shop.barrier + 1);
});

test('V-22 a door is placed open or closed, and worked from either side for a cube', () => {
  scenario('[A]-[ ]', { A: { door: 1 } })
    .send(A, door(false))
    .expectMap('[A cube]d[ ]');
  const game = scenario('[A]-[B]', { A: { door: 1 } }).send(A, door(true));
  game.expectMap('[A cube]D[B]');
  game.send(B, work(false, 'west')).expectMap('[A cube]d[B cubeB]');
  game.send(A, work(true)).expectMap('[A 2cube]D[B cubeB]');
  expect(game.hero(A).stock.door).toBe(0);
  expect(scenario('[A dog]D[ ]').refusal(A, work(false))).toBe('inCombat');
  expect(scenario('[A]1[ ]').refusal(A, work(true))).toBe('noDoorThere');
});

test('vector 4, V-22 a closed door blocks sight and smell, and hides one cube', () => {
  const heard = afterClock('[A 2cube]D[zombie]').expectMap('[A]D[zombie]');
  expect(heard.facts('groupStopped')).toMatchObject([{ by: 'door' }]);
  afterClock('[A cube]D[zombie]').expectMap('[A]D[zombie lying]');
  afterClock('[A]d[zombie]').expectMap('[A zombie]d[ ]');
});

test('V-22 a closed door is worth 1 plus the heroes in the room the group wants to enter', () => {
  afterClock('[A 2cube]D[2zombie]').expectMap('[A]D[2zombie]');
  afterClock('[A B 2cube]D[3zombie]').expectMap('[A B]D[3zombie]');
  afterClock('[A]-[2cube]D[2zombie]').expectMap('[A]-[2zombie]-[ ]');
  const game = afterClock('[A 2cube]D[3zombie]').expectMap('[A 3zombie]-[ ]');
  expect(game.board.shop.door).toBe(3);
});

test('V-27 adrenaline is free and gives 7 cubes, then costs every cube and a face-up wound', () => {
  const game = scenario('[A]', { A: { cube: 2, adrenaline: 1, shield: 1 } });
  const { shop } = game.board;
  game.send(A, 'useAdrenaline');
  expect(game.hero(A)).toMatchObject({ stock: { cube: 9, adrenaline: 0 }, wounds: [] });
  expect(game.board.shop.adrenaline).toBe(shop.adrenaline + 1);
  expect(game.refusal(A, 'useAdrenaline')).toBe('notInStock');
  expect(game.endClock().hero(A)).toMatchObject({
    stock: { cube: 0, shield: 1 },
    spentPile: 16,
    wounds: [{ cause: 'adrenaline', faceUp: true }],
  });
  expect(game.nextClock().endClock().wounds(A)).toHaveLength(1);
});

test('V-27 the cubes come from the spent pile as far as it goes, at one wound a token', () => {
  const game = scenario('[A 3cube]', { A: { cube: 4, adrenaline: 2 } });
  expect(game.send(A, 'useAdrenaline').send(A, 'useAdrenaline').hero(A).stock.cube).toBe(13);
  expect(game.endClock().wounds(A)).toEqual(['adrenaline', 'adrenaline']);
});

test('V-28 just before creatures move, a clover takes a step off a group at any distance', () => {
  const game = scenario('[A] [B]-[ ]-[ ]-[ ]-[dog]', { level: 2, A: { clover: 3 } });
  const { shop } = game.board;
  expect(game.endClock().awaited).toEqual([[A, 'clover']]);
  game.answer(A, { cell: '6,1' }).answer(A, { cell: '6,1' }).answer(A);
  game.expectMap('[A] [B]-[ ]-[ ]-[dog]-[ ]');
  expect([game.hero(A).stock.clover, game.board.shop.clover]).toEqual([1, shop.clover + 2]);
});

test('V-28 a clover lasts one phase, and is not offered when nothing will move', () => {
  const game = afterClock('[A]-[ ]-[zombie]', { A: { clover: 1 } }).answer(A, { cell: '3,1' });
  game.expectMap('[A]-[ ]-[zombie]').nextClock().endClock().expectMap('[A]-[zombie]-[ ]');
  expect(afterClock('[A]1[zombie]', { A: { clover: 1 } }).awaited).toEqual([[A, 'shop']]);
});

test.each(['bullet', 'shield', 'adrenaline', 'explosive', 'door', 'breach', 'barrier', 'bar'])(
  'V-29 a %s is given for free',
  (gift) => {
    const game = scenario('[A B]', { A: { cube: 0, [gift]: 3 }, B: { [gift]: 0 } });
    game.send(A, give(gift, 2));
    expect([game.hero(A).stock[gift], game.hero(B).stock[gift]]).toEqual([1, 2]);
    expect(game.refusal(A, give(gift, 2))).toBe('notInStock');
  },
);

test('V-29 nothing else is given, nothing to another room, and nobody can take', () => {
  const game = scenario('[A B]-[ ]', { A: { clover: 1, heart: 1, book: 1 } });
  for (const gift of ['cube', 'clover', 'heart', 'book']) {
    expect(game.refusal(A, give(gift))).toBe('badCommand');
  }
  expect(game.refusal(A, give('bullet', -1))).toBe('badCommand');
  expect(game.refusal(B, give('bullet'))).toBe('notHere');
  expect(game.move(B, 'east').refusal(A, give('bullet'))).toBe('notHere');
});

test('V-29 the antidote is given by its carrier', () => {
  const game = scenario('[A B antidote]');
  expect(game.refusal(A, give('antidote'))).toBe('notCarrying');
  game.send(A, 'takeAntidote').send(A, give('antidote'));
  expect(game.board.antidote).toEqual({ carrier: B });
});
