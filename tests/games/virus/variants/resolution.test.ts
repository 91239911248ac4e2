import { expect, test } from 'vitest';
import { successesOf } from '#shared/games/virus/combat/throws.ts';
import { A, MISS, NO_PURCHASE, scenario, TestGame } from '../support/scenario.ts';

const resolve = (token) => ({ type: 'resolve', token });
const successes = ({ board }) => successesOf(board, Object.values(board.rounds)[0]);
/** A positive cube and bullet, and these tokens on these squares. Resolution tokens land last. */
const thrown = (tokens, squares) =>
  scenario('[A zombie]', { resolution: true, A: tokens }).fight(
    A,
    { cube: 1, bullet: 1, ...tokens },
    [0, 1, ...squares],
  );

test('VV-20 the shop has 2 a hero, at 10 resources, and none without the switch', () => {
  expect(TestGame.start(3, { resolution: true }).board.shop.resolution).toBe(6);
  const buying = { ...NO_PURCHASE, flips: ['A0', 'A1'], basket: { resolution: 1, bullet: 1 } };
  const game = scenario('[A]', { resolution: true }).playTo('shop');
  const dearer = { ...buying, basket: { resolution: 1, barrier: 1 } };
  expect(game.refusal(A, dearer)).toBe('tooExpensive');
  expect(game.send(A, buying).hero(A).stock.resolution).toBe(1);
  expect(scenario('[A]').playTo('shop').refusal(A, buying)).toBe('soldOut');
});

test('VV-20 a positive one makes one other token positive, missed or collided', () => {
  const game = thrown({ book: 1, heart: 2, resolution: 1 }, [MISS, 2, 2, 3]);
  expect(successes(game)).toBe(1);
  expect(successes(game.copy().send(A, resolve('book')))).toBe(2);
  expect(successes(game.send(A, resolve('heart')))).toBe(2);
  expect(game.refusal(A, resolve('book'))).toBe('noResolution');
});

test('VV-20 two make two, and all are spent with the throw', () => {
  const game = thrown({ book: 1, heart: 1, resolution: 2 }, [MISS, MISS, 2, 3]);
  expect(successes(game.send(A, resolve('book')).send(A, resolve('heart')))).toBe(4);
  expect([game.spend(A).hero(A).stock.resolution, game.board.shop.resolution]).toEqual([0, 4]);
});

test.each([
  ['it missed', [MISS, MISS, MISS], 'book', 'noResolution'],
  ['it collided', [2, 2, MISS], 'book', 'noResolution'],
  ['the token is positive', [2, 3, MISS], 'book', 'nothingToResolve'],
  ['no such token was thrown', [MISS, 3, MISS], 'heart', 'nothingToResolve'],
  ['the token is another Resolution', [MISS, 3, MISS], 'resolution', 'nothingToResolve'],
])('VV-20 it does nothing if %s', (_, squares, token, refusal) => {
  expect(thrown({ book: 1, resolution: 2 }, squares).refusal(A, resolve(token))).toBe(refusal);
});

test('VV-20 a clover that it makes positive gives the re-roll', () => {
  const game = thrown({ clover: 1, resolution: 1 }, [MISS, 2]);
  expect(game.refusal(A, 'reroll')).toBe('noPositiveClover');
  game.send(A, resolve('clover')).send(A, 'reroll');
  const kinds = game.facts('threw')[1].pieces.map(({ kind }) => kind);
  expect(kinds).toEqual(['cube', 'bullet', 'resolution']);
});
