import { expect, test } from 'vitest';
import { A, B, NO_PURCHASE, scenario, TestGame } from '../support/scenario.ts';

const holding = (map, settings) =>
  scenario(map, { smokeBombs: true, A: { smoke: 2 }, ...settings });
const smoked = (...terms) => holding(...terms).send(A, 'useSmoke');
const loadout = { cube: 1 };

test('VV-19 the shop has 2 a hero, at 10 resources, and none without the switch', () => {
  expect(TestGame.start(3, { smokeBombs: true }).board.shop.smoke).toBe(6);
  const buying = { ...NO_PURCHASE, flips: ['A0', 'A1'], basket: { smoke: 1, bullet: 1 } };
  const game = holding('[A]').playTo('shop');
  expect(game.refusal(A, { ...buying, basket: { smoke: 1, barrier: 1 } })).toBe('tooExpensive');
  expect(game.send(A, buying).hero(A).stock.smoke).toBe(3);
  expect(scenario('[A]').playTo('shop').refusal(A, buying)).toBe('soldOut');
});

test('VV-19 using one is free, and returns it to the shop', () => {
  const game = smoked('[A dog]', { A: { smoke: 1, cube: 0 } }).expectMap('[A dog smoke]');
  expect([game.hero(A).stock.smoke, game.board.shop.smoke]).toEqual([0, 3]);
});

test.each([
  ['[A]-[dog]', 1, 'nothingToHideFrom'],
  ['[A dog smoke]', 1, 'smokeHere'],
  ['[A dog]', 0, 'notInStock'],
])('VV-19 in %s with %i it is refused', (map, smoke, refusal) => {
  expect(holding(map, { A: { smoke } }).refusal(A, 'useSmoke')).toBe(refusal);
});

test('VV-19 it waits for a throw at that room to be spent', () => {
  const game = holding('[A B 2dog]').fight(B, loadout);
  expect(game.refusal(A, 'useSmoke')).toBe('fightGoesOn');
});

test('VV-19 there is no combat there: heroes search, leave and pass through freely', () => {
  const game = smoked('[B]-[red A 2blooder]-[ ]').send(A, 'search').move(A, 'east');
  game.move(B, 'east', 'east');
  expect([game.wounds(A), game.wounds(B)]).toEqual([[], []]);
});

test('VV-19 nobody throws in smoke, out of it or at it', () => {
  const game = smoked('[B]-[A dog]-[zombie]', { heroCombat: true });
  const throws = [
    [A, { type: 'fight', joint: false }],
    [A, { type: 'shoot', at: '3,1' }],
    [B, { type: 'shoot', at: '2,1' }],
    [B, { type: 'attackHero', target: A }],
  ];
  for (const [seat, aim] of throws)
    expect(game.refusal(seat, { ...aim, loadout })).toBe('smokeHere');
});

test('VV-19 V-46 it ends a fight between heroes too', () => {
  const game = holding('[A B dog]-[ ]', { heroCombat: true });
  game.throw(B, { type: 'attackHero', target: A, loadout });
  game.send(B, { type: 'declare', damage: 0, dodges: 0 }).send(A, 'useSmoke').move(B, 'east');
  expect(game.wounds(B)).toEqual([]);
});

test('VV-19 it lasts through this turn’s final attack, and no longer', () => {
  const game = smoked('[A zombie]').endClock().expectMap('[A zombie]');
  expect(game.wounds(A)).toEqual([]);
  expect(game.nextClock().endClock().wounds(A)).toEqual(['finalAttack']);
});
