import { expect, test } from 'vitest';
import { headCount } from '#shared/games/virus/map/occupants.ts';
import { A, B, C, scenario } from '../support/scenario.ts';
import { DYING, offered } from '../support/variants.ts';

const endless = (map, settings) => scenario(map, { continuousLife: true, A: DYING, ...settings });
const dead = (map, settings) => endless(map, settings).move(A, 'east');

test('VV-3 the dead come back before the next event, beside a hero of their choice', () => {
  const game = dead('[A]-[gas] [B] [C]').playTo('comeBack');
  expect(game.board).toMatchObject({ turn: 2, phase: 'event' });
  expect([game.awaited, game.board.event]).toEqual([[[A, 'comeBack']], undefined]);
  expect(offered(game, 'seat')).toEqual([B, C]);
  game.answer(A, { seat: C }).expectMap('[ ]-[ ] [B] [A C]');
});

test('VV-3 they are unwounded, with 5 cubes, 5 bullets and a new display with 4 cards flipped', () => {
  const before = { ...DYING, heart: 2, shield: 1, display: ['red bend northEast'], flipped: 1 };
  const game = dead('[A]-[gas] [B]', { A: before }).nextClock();
  const { status, wounds, stock, spentPile, display, flipped } = game.hero(A);
  expect([status, wounds, spentPile, game.vault.woundCards[A]]).toEqual(['inside', [], 11, []]);
  expect(Object.entries(stock).filter(([, held]) => held)).toEqual([
    ['cube', 5],
    ['bullet', 5],
  ]);
  expect([display.length, display.filter(({ lab }) => lab)]).toEqual([8, []]);
  expect(display.filter(({ id }) => flipped.includes(id))).toHaveLength(4);
});

test('VV-3 if that hero’s room is full, they come back in the nearest with space', () => {
  const game = dead('[A]-[gas] [B 6tricker]-[ ]-[ ]', { B: { shield: 6 } });
  game.nextClock().expectMap('[ ]-[ ] [B 6tricker]-[A]-[ ]');
});

test('VV-3 they come back any number of times', () => {
  const game = dead('[A]-[gas]-[B]').nextClock();
  game.arrange(({ board }) => Object.assign(board.heroes[A], { hitPoints: 1 })).move(A, 'west');
  expect(game.hero(A).status).toBe('dead');
  expect(game.nextClock().expectMap('[ ]-[ ]-[A B]').facts('cameBack')).toHaveLength(2);
});

test('VV-3 a hero due to return counts in H, so one Exit is not enough', () => {
  const opens = (continuousLife) =>
    dead('[A]-[gas] [exit B]', { continuousLife }).send(B, 'activate').board.wayOpen;
  expect([opens(true), opens(false)]).toEqual([false, true]);
});

test('VV-3 one who dies infected counts in H until that is found, then rises and stays dead', () => {
  const game = dead('[A]-[gas] [B]', { wounds: ['infected'] });
  expect([headCount(game.board), headCount(game.endClock().board)]).toEqual([2, 1]);
  game.nextClock().expectMap('[ ]-[boss] [B]');
});

test.each([
  ['plain', '[ ] [A B]'],
  ['infected', '[ ] [B]'],
])('VV-3 one who bleeds to death of a %s wound is checked before the next turn', (wound, map) => {
  const wounds = [...Array(6).fill({}), { deep: true, faceUp: false }];
  const game = endless('[A] [B]', { A: { wounds }, wounds: [wound] }).nextClock();
  expect(headCount(game.expectMap(map).board)).toBe(wound === 'plain' ? 2 : 1);
});

test('VV-3 turns lost to Major Advantages stay lost, and a lost hero never returns', () => {
  const game = dead('[A]-[gas] [B]', { A: { ...DYING, lastTurn: 2 } }).nextClock();
  expect(game.hero(A)).toMatchObject({ status: 'inside', lastTurn: 2 });
  expect(game.nextClock().hero(A).status).toBe('lost');
  const late = dead('[A]-[gas] [B]', { A: { ...DYING, lastTurn: 1 } });
  expect([headCount(late.board), late.nextClock().hero(A).status]).toEqual([1, 'dead']);
});

test('VV-3 with nobody left inside, nobody comes back', () => {
  const game = dead('[A B]-[gas]', { B: DYING }).move(B, 'east');
  expect([game.teamWon, game.facts('cameBack')]).toEqual([false, []]);
  expect(headCount(game.board)).toBe(0);
});

test('VV-3 VV-21 VV-25 they keep their skills, and are rid of Morbo', () => {
  const carrier = { ...DYING, skills: ['scavenger'], carriesMorbo: true };
  const game = dead('[A]-[gas] [red B]', { morbo: true, A: carrier }).nextClock();
  expect(game.send(A, 'search').hero(A).stock.cube).toBe(3);
  expect(game.playTo('shop').wounds(B)).toEqual([]);
});
