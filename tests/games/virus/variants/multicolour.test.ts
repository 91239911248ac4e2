import { expect, test } from 'vitest';
import { candidateRooms } from '#shared/games/virus/clues/clues.ts';
import { COLOURS } from '#shared/games/virus/vocabulary.ts';
import { A, B, NO_PURCHASE, scenario } from '../support/scenario.ts';
import { offered, roomsDealt } from '../support/variants.ts';

const withMulti = (map, settings) => scenario(map, { multicolour: true, ...settings });
const incomes = (game) =>
  game
    .playTo('ready')
    .facts('bought')
    .map(({ income }) => income);

test('VV-22 the switch puts 4 in the deck', () => {
  const dealt = (multicolour) => roomsDealt(1, { multicolour }, ({ colour }) => colour === 'multi');
  expect([dealt(true).length, dealt(false).length]).toEqual([4, 0]);
});

test('VV-22 for income it takes the one colour that pays best', () => {
  const searched = (map) => incomes(withMulti(map).send(A, 'search'));
  expect(searched('[red]-[multi A]-[blue]-[blue]')).toEqual([6]);
  expect(searched('[red]-[red]-[red]-[multi A]-[blue]')).toEqual([8]);
  expect(searched('[multi]-[multi A]')).toEqual([4]);
  expect(searched('[red A]-[multi]-[red]')).toEqual([6]);
});

test('VV-22 each hero has it in their own best colour', () => {
  const game = withMulti('[red A]-[multi]-[blue B]').send(A, 'search').send(B, 'search');
  expect(incomes(game)).toEqual([4, 4]);
});

test('VV-22 in a set it takes the one colour that pays best', () => {
  const display = ['red tee', 'blue tee', 'blue tee', 'multi tee'];
  const game = withMulti('[A]', { A: { display } }).playTo('shop');
  game.send(A, { ...NO_PURCHASE, discards: ['A0', 'A1', 'A2', 'A3'] });
  expect(incomes(game)).toEqual([7]);
});

test('VV-22 the hero picks the colour of the one creature owed for it', () => {
  const game = withMulti('[multi A cube] [red cubeB] [blue cubeB] [B]').endClock();
  expect(game.prompt(A).about.debtor).toBe(A);
  expect(offered(game, 'colour')).toEqual(['red', 'blue']);
  expect(game.answer(A, { colour: 'blue' }).awaited).toEqual([[B, 'breed']]);
  expect(offered(withMulti('[A] [multi cube]').endClock(), 'colour')).toEqual(COLOURS);
});

test('VV-22 a creature owed for a plain colour may go into it', () => {
  const game = withMulti('[red A cube] [multi cubeB] [B]').endClock();
  expect([offered(game, 'colour'), offered(game, 'cell')]).toEqual([['red'], ['2,1']]);
});

test('VV-22 for clues it is every colour at once', () => {
  const { board } = withMulti('[red]-[red]-[multi]-[blue]-[blue] [start A]');
  expect(candidateRooms(board, [5])).toEqual(['-5,0', '-4,0', '-3,0']);
  expect(candidateRooms(board, [7])).toEqual(['-3,0', '-2,0', '-1,0']);
  expect(candidateRooms(board, [21, 22, 23, 24])).toEqual(['-4,0', '-2,0']);
});

test('VV-22 V-69 two colour-group clues still cancel each other', () => {
  const display = ['red cross northWest'];
  const game = withMulti('[red northEast A]-', {
    A: { display },
    clues: [7],
    board: { clues: [5] },
  });
  expect(game.explore(A, 'east').facts('cluesCancelled')).toMatchObject([{ clues: [5, 7] }]);
});
