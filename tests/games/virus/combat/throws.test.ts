import { describe, expect, test } from 'vitest';
import { chanceOfAtLeast, meanOf, oddsOf } from '#shared/games/virus/combat/odds.ts';
import { scoreOf, successesOf } from '#shared/games/virus/combat/throws.ts';
import { count, distinct, range, sum } from '#shared/lists.ts';
import { A, MISS, scenario } from '../support/scenario.ts';

const TOKENS = { clover: 2, book: 2, heart: 2, shield: 2, adrenaline: 2, explosive: 2 };
const armed = (map = '[A zombie]-[ ]') => scenario(map, { A: TOKENS });
const successes = ({ board }) => successesOf(board, Object.values(board.rounds)[0]);
const fight = (loadout) => ({ type: 'fight', loadout, joint: false });
const MEND_CUBE = { type: 'mend', cubes: 1, bullets: 0, major: false };

test('V-34 a throw needs a cube, and takes only what is in stock and can be thrown', () => {
  const game = scenario('[A zombie]', { A: { door: 1 } });
  expect(game.refusal(A, fight({ bullet: 3 }))).toBe('needsCube');
  expect(game.refusal(A, fight({ cube: 11 }))).toBe('notInStock');
  expect(game.refusal(A, fight({ cube: 1, book: 1 }))).toBe('notInStock');
  expect(game.refusal(A, fight({ cube: 1, door: 1 }))).toBe('badCommand');
  expect(scenario('[A]').refusal(A, fight({ cube: 1 }))).toBe('noFoes');
});

test.each([
  ['all alone', { cube: 2, bullet: 3 }, [0, 1, 2, 3, 4], 6],
  ['a miss', { cube: 2, bullet: 3 }, [0, 1, 2, 3, MISS], 4],
  ['a shared square', { cube: 2, bullet: 3 }, [0, 1, 1, 3, 4], 2],
  ['a token on a bullet', { cube: 2, bullet: 2, shield: 1 }, [0, 1, 2, 3, 3], 2],
  ['no bullets', { cube: 4 }, [0, 1, 2, 3], 0],
  ['no positive cube', { cube: 1, bullet: 3 }, [MISS, 1, 2, 3], 0],
])('V-34 V-35 positive cubes times positive bullets: %s', (_, loadout, squares, expected) => {
  expect(successes(armed().fight(A, loadout, squares))).toBe(expected);
});

test.each([
  [{ book: 1 }, 12],
  [{ book: 2 }, 18],
  [{ heart: 1 }, 12],
  [{ heart: 2, book: 1 }, 36],
])('V-36 %j multiplies 6 successes to %i', (tokens, expected) => {
  expect(successes(armed().fight(A, { cube: 2, bullet: 3, ...tokens }))).toBe(expected);
});

test('V-36 a negative token does nothing', () => {
  const loadout = {
    cube: 1,
    bullet: 1,
    clover: 1,
    book: 1,
    heart: 1,
    shield: 1,
    adrenaline: 1,
    explosive: 1,
  };
  const game = armed().fight(A, loadout, [0, 1, 2, 2, 3, 3, MISS, MISS]);
  expect([successes(game), game.refusal(A, 'reroll')]).toEqual([1, 'noPositiveClover']);
  game.spend(A, { dodges: game.ids('zombie'), flee: game.step(A, 'east') });
  expect(game.hero(A).stock).toMatchObject({ cube: 8, bullet: 9, book: 1, shield: 1 });
  expect(game.wounds(A)).toEqual(['flight']);
});

test('V-36 a positive clover throws everything else again, and stays out', () => {
  const game = armed().fight(A, { cube: 1, bullet: 2, clover: 2 }, [MISS, 1, 2, 3, 4]);
  expect(successes(game.throw(A, 'reroll', [0, 1, MISS, 3]))).toBe(1);
  expect(successes(game.throw(A, 'reroll', [0, 1, 2]))).toBe(2);
  expect(game.refusal(A, 'reroll')).toBe('noPositiveClover');
  expect(game.spend(A).hero(A).stock).toMatchObject({ clover: 0, cube: 9, bullet: 8 });
});

test('V-36 the order is re-roll, Advantages, penalties, multipliers', () => {
  const game = armed('[A]-[zombie]');
  const loadout = { cube: 3, bullet: 3, clover: 1, book: 1 };
  game.throw(A, { type: 'shoot', at: '2,1', loadout }, [0, 1, MISS, 3, 4, 5, 6, 7]);
  expect(successes(game.send(A, MEND_CUBE))).toBe(2 * 2 * 2);
  expect(game.refusal(A, 'reroll')).toBe('rerollTooLate');
});

test('V-36 an Advantage does not help the piece collided with, and never mends a token', () => {
  const game = armed().fight(A, { cube: 1, bullet: 2, book: 1 }, [0, 0, 1, MISS]);
  expect(successes(game.send(A, MEND_CUBE))).toBe(1);
  expect(game.refusal(A, { ...MEND_CUBE, cubes: 0, books: 1 })).toBe('badCommand');
});

test('V-36 a positive shield brings back every token but one shield', () => {
  const game = armed().fight(A, { cube: 1, bullet: 1, ...TOKENS, adrenaline: 0 });
  game.spend(A, { kills: game.ids('zombie') });
  expect(game.hero(A).stock).toMatchObject({ ...TOKENS, shield: 1, cube: 9, bullet: 9 });
});

test('V-36 positive adrenaline brings back all cubes and bullets, and is spent without a wound', () => {
  const game = armed().fight(A, { cube: 3, bullet: 4, adrenaline: 1 }, [
    0,
    1,
    MISS,
    3,
    4,
    5,
    MISS,
    7,
  ]);
  game.spend(A, { kills: game.ids('zombie') }).endClock();
  expect(game.hero(A)).toMatchObject({
    stock: { cube: 10, bullet: 10, adrenaline: 1 },
    wounds: [],
  });
});

test('V-36 a positive explosive saves the flight wound, but not the parting attack', () => {
  const game = scenario('[A zombie]-[ ]', { A: { explosive: 1 } });
  game.fight(A, { cube: 1, explosive: 1 }).spend(A, { flee: game.step(A, 'east') });
  expect(game.wounds(A)).toEqual(['partingAttack']);
});

test('V-38 cubes go to the spent pile, but for one left in the room, and the rest to the shop', () => {
  const game = scenario('[A zombie]', { A: { book: 1 } });
  const { shop } = game.board;
  game.fight(A, { cube: 3, bullet: 2, book: 1 }).spend(A, { dodges: game.ids('zombie') });
  game.expectMap('[A zombie cube]');
  expect(game.hero(A)).toMatchObject({ stock: { cube: 7, bullet: 8, book: 0 }, spentPile: 8 });
  expect(game.board.shop).toEqual({ ...shop, bullet: shop.bullet + 2, book: shop.book + 1 });
});

test('V-38 only the first throw in a room each turn leaves a cube', () => {
  const game = scenario('[A]-[ ]-[zombie]', { event: 'Cold Storage' });
  const shoot = () => game.throw(A, { type: 'shoot', at: '3,1', loadout: { cube: 2 } }).spend(A);
  shoot();
  shoot().expectMap('[A cube]-[ ]-[zombie]').move(A, 'east');
  shoot().expectMap('[cube]-[A 2cube]-[zombie]').nextClock();
  shoot().expectMap('[ ]-[A cube]-[zombie]');
});

test('V-38 that cube breeds like any other', () => {
  const game = scenario('[red A dog] [red cube]').fight(A, { cube: 1, bullet: 3 });
  game.spend(A, { kills: game.ids('dog') }).endClock();
  expect(game.prompt(A).about.colours).toEqual(['red', 'red']);
});

describe('the odds', () => {
  test.each([
    [1, 1, 0.6],
    [3, 5, 4.78],
    [4, 6, 6.2],
  ])('vector 20, V-34 %i cubes and %i bullets average %f', (cube, bullet, mean) => {
    const odds = oddsOf({ cube, bullet }, 0);
    expect(meanOf(odds)).toBeCloseTo(mean, 2);
    expect(chanceOfAtLeast(odds, 0)).toBeCloseTo(1, 10);
  });

  /** The server's own seeded throws, each from the same position. */
  function realThrows(loadout, times) {
    const game = armed();
    const ready = game.board;
    for (const _ of range(times)) {
      game.send(A, fight(loadout)).replaceBoard(ready);
    }
    return game.facts('threw').map(({ pieces }) => pieces);
  }

  test('V-34 the server throws on 16 even squares, and a piece hits 4 times in 5', () => {
    const pieces = realThrows({ cube: 10, bullet: 10 }, 300).flat();
    const squares = pieces.flatMap(({ square }) => square ?? []);
    expect(squares.length / pieces.length).toBeCloseTo(0.8, 1.5);
    expect(distinct(squares).sort((one, other) => one - other)).toEqual(range(16));
    for (const square of range(16)) {
      expect(count(squares, (one) => one === square) / squares.length).toBeCloseTo(1 / 16, 1.5);
    }
  });

  test.each([
    [{ cube: 3, bullet: 5 }, 0],
    [{ cube: 4, bullet: 4, heart: 1, book: 2, shield: 2 }, 2],
  ])('for %j less %i match the throws of the server', (loadout, penalty) => {
    const scores = realThrows(loadout, 600).map((pieces) => scoreOf(pieces, penalty).successes);
    const odds = oddsOf(loadout, penalty);
    for (const needed of [1, 3, 6, 9]) {
      const seen = count(scores, (score) => score >= needed) / scores.length;
      // Three standard errors of 600 throws.
      expect(Math.abs(seen - chanceOfAtLeast(odds, needed))).toBeLessThan(0.06);
    }
    expect(sum(scores, Number) / scores.length / meanOf(odds)).toBeCloseTo(1, 0.5);
  });
});
