import { expect, test } from 'vitest';
import { A, afterClock, B, position, QUIET, scenario } from '../support/scenario.ts';

const plant = (count) => ({ type: 'plantExplosives', count });
const layingTrap = (trap, board) =>
  position('[A]-', { turn: 2, events: [{ ...QUIET, trapMark: true }], traps: [trap], board });

test('V-23 a hero plants 1 to 3 explosives for a cube, in a room that holds at most 6', () => {
  const game = scenario('[A]', { A: { explosive: 8 } });
  expect([0, 4].map((count) => game.refusal(A, plant(count)))).toEqual([
    'badCommand',
    'badCommand',
  ]);
  game.send(A, plant(3)).send(A, plant(2));
  expect(game.hero(A).stock).toMatchObject({ explosive: 3, cube: 8 });
  expect(game.refusal(A, plant(2))).toBe('tooManyExplosives');
  expect(game.refusal(A, plant(1))).toBeUndefined();
  expect(scenario('[A]').refusal(A, plant(1))).toBe('notInStock');
  expect(scenario('[A dog]', { A: { explosive: 1 } }).refusal(A, plant(1))).toBe('inCombat');
});

test('V-23 explosives arm when their hero leaves, and hurt that hero too, face up', () => {
  const game = scenario('[A]-[B]', { A: { explosive: 2 } });
  const { shop } = game.board;
  game.send(A, plant(2)).move(B, 'west', 'east').nextClock();
  expect(game.facts('blast')).toEqual([]);
  game.move(A, 'east').expectMap('[2armed]-[A B]').move(A, 'west').expectMap('[A]-[B]');
  expect(game.hero(A).wounds).toMatchObject([{ faceUp: true }, { faceUp: true }]);
  expect(game.board.shop.explosive).toBe(shop.explosive + 2);
});

test('V-23 they go off under whoever is there when a clock starts', () => {
  const game = scenario('[A B]-[ ]', { A: { explosive: 1 } })
    .send(A, plant(1))
    .move(A, 'east');
  expect(game.playTo('countdown').wounds(B)).toEqual([]);
  expect(game.playTo('realTime').wounds(B)).toEqual(['blast']);
});

test('vector 5, V-23 a dog that enters dies, and both return to their supplies', () => {
  const game = scenario('[ ]-[A]-[dog]', { A: { explosive: 1 } });
  const { shop, pool } = game.board;
  game.send(A, plant(1)).move(A, 'west').endClock().expectMap('[A]-[ ]-[ ]');
  expect(game.board.shop.explosive).toBe(shop.explosive + 1);
  expect(game.board.pool.dog).toBe(pool.dog + 1);
});

test('V-23 placing a creature counts as entry', () => {
  const game = afterClock('[A] [red cube 2armed]').answer(A, { figure: 'zombie' });
  game.expectMap('[A] [ ]');
});

test('V-23 points go round the heroes while any lives, and only then to creatures', () => {
  const round = scenario('[A B dog 3armed]', { B: { shield: 1 } }).expectMap('[A B dog]');
  expect([round.wounds(A).length, round.wounds(B).length]).toEqual([2, 0]);
  const fatal = scenario('[A 2dog 3armed] [B]', { A: { wounds: 6 } });
  fatal.expectMap('[dog] [B]');
});

test.each([
  ['zombie armed', 'zombie'],
  ['zombie dog 2armed', 'zombie'],
  ['desu zombie dog 3armed', 'desu'],
  ['desu zombie dog 4armed', 'desu'],
  ['boss:dazzling desu 3armed', 'boss'],
  ['boss:dazzling desu 5armed', ''],
])('V-23 whole kills only, weakest first: [%s] leaves [%s]', (before, after) => {
  scenario(`[A] [${before}]`).expectMap(`[A] [${after}]`);
});

test('V-23 of two Bosses the weaker dies first', () => {
  const game = scenario('[A] [2boss 4armed]', { bosses: ['herding', 'dazzling'] });
  expect(Object.values(game.board.creatures)).toMatchObject([{ card: { power: 'herding' } }]);
});

test('V-65 a trap opens on all four sides and has no colour', () => {
  const game = layingTrap('blank').playTo('realTime').move(A, 'east');
  for (const side of ['north', 'east', 'south']) {
    expect(game.refusal(A, game.exploring(A, side))).toBeUndefined();
  }
  expect(game.board.rooms['2,1'].colour).toBeUndefined();
  expect(game.wounds(A)).toEqual([]);
});

test.each([
  ['laser', true],
  ['gas', false],
])('V-65 %s wounds a hero who enters, and again when a clock starts', (trap, faceUp) => {
  const game = scenario(`[A]-[${trap}]`).move(A, 'east');
  expect(game.hero(A).wounds).toMatchObject([{ cause: trap, faceUp }]);
  expect(game.nextClock().wounds(A)).toEqual([trap, trap]);
});

test('V-65 V-40 a shield stops a laser but not gas', () => {
  const game = scenario('[A]-[gas]-[laser]', { A: { shield: 1 } }).move(A, 'east', 'east');
  expect([game.wounds(A), game.hero(A).stock.shield]).toEqual([['gas'], 0]);
});

test('V-65 a laser kills creatures of 1 hit point when the clock starts, not as they move', () => {
  const game = afterClock('[A]-[ ]-[laser]-[2blooder zombie]');
  game.expectMap('[A]-[ ]-[2blooder zombie]-[ ]').nextClock().expectMap('[A]-[ ]-[zombie]-[ ]');
  scenario('[A] [gas dog]').expectMap('[A] [dog]');
});

test('V-65 V-52 a movement trap gives a group that enters it 3 or 4 steps more', () => {
  afterClock('[A]-[ ]-[ ]-[ ]-[ ]-[plus3]-[zombie]').expectMap('[A]-[ ]-[zombie]-[ ]-[ ]-[ ]-[ ]');
  afterClock('[A]-[ ]-[ ]-[ ]-[ ]-[plus4]-[zombie]').expectMap('[A]-[zombie]-[ ]-[ ]-[ ]-[ ]-[ ]');
});

test('V-65 whoever lays a x2 or x3 puts that many minions in it at once', () => {
  const double = layingTrap('times2').answer(A);
  expect(double.prompt(A).options.map(({ figure }) => figure)).toEqual([
    'zombie',
    'dog',
    'tricker',
    'blooder',
  ]);
  double.answer(A, { figure: 'dog' }).answer(A, { figure: 'zombie' }).expectMap('[A]-[dog zombie]');
  expect(double.board.phase).toBe('ready');
  layingTrap('times3').playTo('ready').expectMap('[A]-[3tricker]');
});

test('V-65 the minions of a trap go as far as the pool does', () => {
  const pool = {
    zombie: 0,
    dog: 2,
    tricker: 0,
    blooder: 0,
    desu: 2,
    mutant: 0,
    verduko: 0,
    executioner: 0,
  };
  layingTrap('times3', { pool }).playTo('ready').expectMap('[A]-[2dog]');
});
