import { expect, test } from 'vitest';
import { A, B, C, scenario } from '../support/scenario.ts';

const attack = (target, loadout = { cube: 1 }) => ({ type: 'attackHero', target, loadout });
const declare = (damage, dodges) => ({ type: 'declare', damage, dodges });
const brawl = (map, settings) => scenario(map, { heroCombat: true, ...settings });
const strike = (game, seat, target, [damage, dodges], loadout = { cube: 3, bullet: 4 }) =>
  game.throw(seat, attack(target, loadout)).send(seat, declare(damage, dodges));

test('V-46 heroes fight each other only if the host has turned it on', () => {
  expect(scenario('[A B]').refusal(A, attack(B))).toBe('heroCombatOff');
  expect(brawl('[A B]').refusal(A, attack(B))).toBeUndefined();
  expect(brawl('[A B]').refusal(A, attack(A))).toBe('noTarget');
});

test('vector 19, V-46 damage less dodges is dealt when the clock ends', () => {
  const game = brawl('[A B]-[ ]');
  strike(game, A, B, [2, 1]);
  strike(game, B, A, [1, 1]);
  strike(game, A, B, [4, 0]);
  game.move(A, 'east');
  strike(game, B, A, [0, 3]);
  expect(game.wounds(B)).toEqual([]);
  game.endClock();
  expect([game.wounds(A), game.wounds(B)]).toEqual([['flight'], ['hero', 'hero']]);
});

test('V-46 the hero who stays may dodge wherever the attacker has gone, and declare no damage', () => {
  const game = strike(brawl('[A B]-[ ]\n       |\n  .   [ ]'), A, B, [2, 0]);
  game.move(A, 'east', 'south').throw(B, attack(A, { cube: 1, bullet: 4 }));
  expect(game.refusal(B, declare(1, 0))).toBe('targetGone');
  expect(game.refusal(B, declare(0, 5))).toBe('notEnoughSuccesses');
  expect(game.send(B, declare(0, 4)).endClock().wounds(B)).toEqual([]);
});

test('V-46 a point of damage costs 3 successes and a dodge 1', () => {
  const game = brawl('[A B]').throw(A, attack(B, { cube: 1, bullet: 7 }));
  expect(game.refusal(A, declare(2, 2))).toBe('notEnoughSuccesses');
  expect(game.refusal(A, declare(2, 1))).toBeUndefined();
});

test('V-46 neither the attacker nor the target may be fighting something else to throw', () => {
  const game = brawl('[A B dog]');
  expect(game.refusal(A, attack(B))).toBe('otherCombat');
  expect(strike(game, B, A, [1, 0]).refusal(A, attack(B))).toBe('otherCombat');
  const three = strike(brawl('[A B C]'), A, B, [1, 0]);
  expect(three.refusal(A, attack(C))).toBe('otherCombat');
  expect(three.refusal(B, attack(C))).toBe('otherCombat');
});

test('V-46 V-33 a hero who is fighting a hero cannot take on creatures as well', () => {
  const game = strike(brawl('[A B C dog]'), B, C, [1, 0]);
  game.throw(A, { type: 'fight', joint: true, loadout: { cube: 1 } });
  expect(game.refusal(B, { type: 'joinFight', loadout: { cube: 1 } })).toBe('otherCombat');
  expect(game.refusal(B, { type: 'offerRelief', creature: 'c1' })).toBe('otherCombat');
});

test('V-46 no damage is declared on a hero who has left, at the price of the flight wound', () => {
  const game = brawl('[A B]-[ ]')
    .throw(A, attack(B, { cube: 1, bullet: 3 }))
    .move(B, 'east');
  expect(game.refusal(A, declare(1, 0))).toBe('targetGone');
  game.send(A, declare(0, 0)).move(A, 'east');
  expect([game.wounds(A), game.wounds(B)]).toEqual([[], ['flight']]);
});

test('V-46 V-43 a shot at a hero has its penalty, no dodges and no flight wound', () => {
  const game = brawl('[A]-[B]-[ ] [C]').throw(A, attack(B, { cube: 1, bullet: 7 }));
  expect(game.refusal(A, declare(2, 0))).toBe('notEnoughSuccesses');
  expect(game.refusal(A, declare(1, 1))).toBe('noDodging');
  game.send(A, declare(1, 0));
  expect(game.refusal(A, attack(C))).toBe('noLineOfFire');
  expect(game.move(B, 'east').endClock().wounds(B)).toEqual(['hero']);
});

test('V-46 dodges won in one room do not cancel a shot', () => {
  const game = strike(brawl('[A]-[B]'), A, B, [1, 0]).move(B, 'west');
  expect(strike(game, B, A, [0, 3]).endClock().wounds(B)).toEqual(['hero']);
});

test('V-46 V-40 the wounds are face down if the attacker has one, and shields stop them', () => {
  const game = brawl('[A B]', { A: { wounds: [{ faceUp: false }], shield: 1 }, B: { wounds: 1 } });
  strike(strike(game, A, B, [1, 0]), B, A, [2, 0]).endClock();
  expect(game.hero(B).wounds.slice(1)).toMatchObject([{ cause: 'hero', faceUp: false }]);
  expect(game.hero(A).wounds.slice(1)).toMatchObject([{ cause: 'hero', faceUp: true }]);
});

test('V-46 a fight between heroes ends with the turn', () => {
  const game = strike(brawl('[A B]-[ ]'), A, B, [1, 0]).nextClock();
  expect(game.move(B, 'east').endClock().wounds(B)).toEqual(['hero']);
});
