import { expect, test } from 'vitest';
import { successesOf } from '#shared/games/virus/combat/throws.ts';
import { A, B, scenario } from '../support/scenario.ts';

const shot = (at, loadout = { cube: 1 }) => ({ type: 'shoot', at, loadout });
const successes = ({ board }) => successesOf(board, Object.values(board.rounds)[0]);

test('vector 14, V-43 a shot loses 1 positive piece at distance 0, and 1 more a room', () => {
  const at = (cell) =>
    successes(scenario('[A B dog]-[dog]-[dog]').throw(B, shot(cell, { cube: 1, bullet: 9 })));
  expect(['1,1', '2,1', '3,1'].map(at)).toEqual([8, 7, 6]);
});

test.each([
  [4, 4, 9],
  [5, 2, 6],
  [2, 5, 6],
  [3, 2, 2],
  [1, 2, 0],
])(
  'V-43 from %i cubes and %i bullets two penalties leave the best result',
  (cube, bullet, best) => {
    expect(successes(scenario('[A]-[dog]').throw(A, shot('2,1', { cube, bullet })))).toBe(best);
  },
);

test('V-43 a shot kills with no counter-attack, and cannot dodge', () => {
  const game = scenario('[A]-[2dog]').throw(A, shot('2,1', { cube: 3, bullet: 3 }));
  const [first, second] = game.ids('dog');
  expect(game.refusal(A, { type: 'spend', kills: [], dodges: [second] })).toBe('noDodging');
  game.spend(A, { kills: [first] }).expectMap('[A cube]-[dog]');
  expect(game.wounds(A)).toEqual([]);
});

test.each([
  ['[A]-[ ] [dog]', 'noLineOfFire'],
  ['[A]D[ ]-[dog]', 'noLineOfFire'],
  ['[A]-[ ]0[dog]', 'noLineOfFire'],
  ['[A]-[7zombie]-[dog]', 'noLineOfFire'],
  ['[A]- . -[dog]', 'noLineOfFire'],
  ['[A zombie]-[ ]-[dog]', 'inCombat'],
  ['[A]-[dog]-[ ]', 'noTarget'],
  ['[A]3[ ]-[dog]', undefined],
  ['[A]d[ ]*[dog]', undefined],
  ['[A]-[6zombie]-[7dog]', undefined],
])('V-43 a shot at the third cell of %s: %s', (map, code) => {
  expect(scenario(map).refusal(A, shot('3,1'))).toBe(code);
});

test('V-43 a shot does not go round a corner', () => {
  const game = scenario(`
    [ ]-[dog]
     |
    [A]`);
  expect(game.refusal(A, shot('2,2'))).toBe('noLineOfFire');
});
