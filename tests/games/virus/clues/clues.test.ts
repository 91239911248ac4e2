import { expect, test } from 'vitest';
import { candidateRooms, contradiction } from '#shared/games/virus/clues/clues.ts';
import { COLOURS } from '#shared/games/virus/vocabulary.ts';
import { A, position, scenario } from '../support/scenario.ts';

/** The cells that match a clue, against those of the map's rooms that hold a cube. */
function expectMatches(clue, map) {
  const { board } = position(map);
  const marked = Object.keys(board.rooms).filter((cell) => board.rooms[cell].cubes[A]);
  expect(candidateRooms(board, [clue])).toEqual(marked);
}

test.each([
  [1, 4],
  [2, 3],
  [3, 2],
  [4, 1],
])('V-71 clue %i: a room with %i openings, breaches included', (clue, openings) => {
  const { board } = position(`
                 |
    [ ]-[ ]*[ ]-[ ]-[exit A]
             |   |`);
  expect(candidateRooms(board, [clue])).toEqual([`${openings},1`]);
});

test.each([
  [5, 'red'],
  [6, 'yellow'],
  [7, 'blue'],
  [8, 'green'],
])('V-71 clue %i: in a group of at least 3 adjacent %s rooms, connected or not', (clue, colour) => {
  const other = COLOURS.find((one) => one !== colour);
  const [match, miss] = [`[${colour} cube]`, `[${colour}]`];
  expectMatches(
    clue,
    `
    ${match} ${match} .   ${miss} ${miss}
    ${match} ${match} [A] [${other}] [${other}] [${other}]`,
  );
  expectMatches(clue, `${match} ${match} ${match} [A] ${miss} ${miss}`);
});

test.each([
  [9, 'D', 'd'],
  [10, '*', '*'],
])('V-71 clue %i: exactly one such token, once there are H+1 on the map', (clue, one, two) => {
  expectMatches(clue, `[A cube]${one}[ ]${two}[cube]1[ ]`);
  expectMatches(clue, `[A B]${one}[ ]${two}[ ]1[ ]`);
  const { board } = position(`[A]${one}[dog] [ ]`);
  expect(candidateRooms(board, [clue, 25])).toEqual(['1,1', '3,1']);
});

test('V-71 clue 11: adjacent to a trap', () => {
  expectMatches(11, '[red A]-[red cube] [gas]-[red cube]');
});

test('V-71 clues 12 and 25: filled to 7 spaces by creatures; without creatures', () => {
  expectMatches(12, '[A 6dog] [7zombie cube] [2desu mutant dog cube] [6tricker]');
  expectMatches(25, '[A cube] [dog] [dog lying] [cube]');
});

test.each([
  [13, '-3,2 -2,3'],
  [14, '2,2 3,3'],
  [15, '-3,2 2,2'],
  [16, '-2,3 0,3 3,3'],
  [17, '2,2 -2,3 0,3'],
  [18, '-3,2 3,3'],
  [19, '-3,2 2,2 -2,3 0,3'],
  [20, '3,3'],
])('V-71 clue %i: its zone holds %s', (clue, cells) => {
  const { board } = position(`
     .  [ ] .   [ ]    .  .  [ ]
    [ ]  .  .    .     . [ ]
     .   .  . [exit A]
     .   .  . [start]`);
  expect(candidateRooms(board, [clue]).join(' ')).toBe(cells);
});

test.each([
  [21, 'blue'],
  [22, 'yellow'],
  [23, 'red'],
  [24, 'green'],
])('V-71 clue %i: adjacent to a %s room', (clue, colour) => {
  expectMatches(
    clue,
    `
    [ ] [cube] [ ]
    [A cube] [${colour}] [cube] [ ]`,
  );
});

test.each([
  ['two opening counts', [13, 2], 4, [2, 4]],
  ['two colour groups', [5, 21], 8, [5, 8]],
  ['12 with 25', [25, 1], 12, [25, 12]],
  ['opposed zones', [15, 13], 14, [13, 14]],
  ['three zones with no common cell', [15, 1, 17], 20, [15, 17, 20]],
  ['the smallest set', [16, 18, 20], 19, [20, 19]],
  ['five neighbours', [21, 22, 23, 24], 11, [21, 22, 23, 24, 11]],
  ['five neighbours, one of the group', [11, 21, 22, 23], 8, [11, 21, 22, 23, 8]],
  ['a door and a breach on one opening', [9, 10], 4, [9, 10, 4]],
  ['four neighbours', [21, 22, 23, 24], 5, []],
  ['a room that could be built', [4, 12, 16, 18, 9], 20, []],
])('V-69 what goes under the deck: %s', (_, shown, newest, cancelled) => {
  expect(contradiction(shown, newest)).toEqual(cancelled);
});

test('V-70 the antidote appears when the clock starts on clues that single out a room', () => {
  const game = position('[A]-[red dog] [red]', { board: { clues: [4, 25] } });
  expect(game.playTo('countdown').board.antidote).toEqual({});
  game.playTo('realTime').expectMap('[A antidote]-[dog] [ ]');
});

test('V-70 it appears after any action that singles out a room, and then stays put', () => {
  const game = scenario('[A]-', { board: { clues: [1] } });
  game.explore(A, 'east').expectMap('[ ]-[A antidote]');
  game.explore(A, 'east').arrange(({ board }) => {
    board.clues = [4];
  });
  expect(game.nextClock().board.antidote).toEqual({ cell: '2,1' });
});

test('V-70 a room singled out in the slow phase waits for the clock', () => {
  const game = scenario('[exit A]-[zombie]', { board: { clues: [25] } }).endClock();
  expect(game.board.antidote).toEqual({});
  expect(game.nextClock().board.antidote).toEqual({ cell: '2,1' });
});

test('V-70 Start and the Exits are never candidates, and some clue must be active', () => {
  scenario('[start A B]-[exit]-[red]', { board: { clues: [25] } }).expectMap(
    '[start A B]-[ ]-[antidote]',
  );
  expect(scenario('[red A]').board.antidote).toEqual({});
  expect(scenario('[red A]', { board: { clues: [9] } }).board.antidote).toEqual({});
  expect(scenario('[red A] [red]', { board: { clues: [25] } }).board.antidote).toEqual({});
});
