import { expect, test } from 'vitest';
import { isConnected } from '#shared/games/virus/map/map.ts';
import { range } from '#shared/lists.ts';
import { A, B, scenario } from '../support/scenario.ts';

test('V-17 a move costs a cube, which is left in the room entered', () => {
  const game = scenario('[A]-[ ]d[ ]*[ ]').move(A, 'east', 'east', 'east');
  game.expectMap('[ ]-[cube]d[cube]*[A cube]');
  expect(game.hero(A).stock.cube).toBe(7);
});

test.each([
  ['[A] [ ]', 'wall'],
  ['[A]- [ ]', 'wall'],
  ['[A]D[ ]', 'doorClosed'],
  ['[A]0[ ]', 'barrier'],
  ['[A]-[5dog desu]', 'roomFull'],
  ['[A]-[B 6dog]', 'roomFull'],
  ['[A]-', 'noRoomThere'],
])('V-17 %s stops a hero', (map, code) => {
  const game = scenario(map);
  expect(game.refusal(A, game.step(A, 'east'))).toBe(code);
});

test('V-17 a move is one room', () => {
  expect(scenario('[A]-[ ]-[ ]').refusal(A, { type: 'move', to: '3,1' })).toBe('notAdjacent');
});

test('vector 1, V-18 a walk through one built room and three empty cells', () => {
  const game = scenario('[A]-[red]-').move(A, 'east');
  for (const _ of range(3)) game.explore(A, 'east');
  game.expectMap('[ ]-[cube]-[cube]-[cube]-[A cube]');
  const marks = ['2,1', '3,1', '4,1', '5,1'].map((cell) => game.board.rooms[cell].exploredBy);
  expect(marks).toEqual([undefined, A, A, A]);
  expect([game.hero(A).stock.cube, game.hero(A).display.length]).toEqual([6, 5]);
});

test('V-18 a card may take any quarter turn in which it meets every neighbour', () => {
  const fitting = (map, card) => {
    const game = scenario(map, { A: { display: [card] } });
    return range(4).filter((turns) => !game.refusal(A, game.exploring(A, 'east', { turns })));
  };
  // An unturned bend opens north and east, and turns are clockwise.
  expect(fitting('[A]-', 'red bend')).toEqual([2, 3]);
  expect(fitting('[A]- . [ ]', 'red tee')).toEqual([3]);
  expect(fitting('[A]- . -[ ]', 'red bend')).toEqual([]);
  expect(fitting('[A]- . -[ ]', 'red straight')).toEqual([1, 3]);
  const corner = `
     .   [ ]
          |
    [A]-  .`;
  expect(fitting(corner, 'red bend')).toEqual([3]);
});

test('V-18 a wall against an opening is breached in the same act, for a token and a cube', () => {
  const map = `
     .  [ ]
    [A]- . [ ]`;
  const short = scenario(map, { A: { breach: 1 } });
  expect(short.refusal(A, short.exploring(A, 'east'))).toBe('doesNotFit');
  const poor = scenario(map, { A: { breach: 2, cube: 2 } });
  expect(poor.refusal(A, poor.exploring(A, 'east'))).toBe('notEnoughCubes');

  const game = scenario(map, { A: { breach: 2 } }).explore(A, 'east');
  game.expectMap(`
     .  [       ]
            *
    [ ]-[A 3cube]*[ ]`);
  expect(game.hero(A).stock).toMatchObject({ breach: 0, cube: 7 });
});

test('V-18 the room must connect to the one left, and a breached edge fits anything', () => {
  const settings = { A: { display: ['red straight'] } };
  const open = scenario('[A]-', settings);
  expect(open.refusal(A, open.exploring(A, 'east'))).toBe('doesNotFit');
  for (const turns of [0, 1]) {
    const game = scenario('[A]* . *[ ]', settings).explore(A, 'east', { turns });
    expect(game.move(A, 'east').hero(A).cell).toBe('3,1');
  }
});

test.each([
  ['[A]', 'wall'],
  ['[A]D', 'doorClosed'],
  ['[A]1', 'barrier'],
  ['[A]-[ ]', 'cellTaken'],
])('V-18 nothing is explored from %s', (map, code) => {
  const game = scenario(map, { A: { breach: 1 } });
  expect(game.refusal(A, game.exploring(A, 'east'))).toBe(code);
});

test('V-18 the card must be face up in your own display', () => {
  const game = scenario('[A B]-', { A: { flipped: 1 } });
  for (const card of ['A7', 'B0']) {
    expect(game.refusal(A, game.exploring(A, 'east', { card }))).toBe('noSuchCard');
  }
});

test('V-19 a search costs 3 cubes, and a room is searched once a turn by the whole team', () => {
  const game = scenario('[red A B]').send(A, 'search').expectMap('[A B 3cube]');
  expect(game.board.rooms['1,1'].searchedBy).toBe(A);
  expect(game.refusal(A, 'search')).toBe('alreadySearched');
  expect(game.refusal(B, 'search')).toBe('alreadySearched');
  expect(game.nextClock().refusal(B, 'search')).toBeUndefined();
});

test.each([
  ['[start A]', 'notSearchable'],
  ['[exit A]', 'notSearchable'],
  ['[blank A]', 'notSearchable'],
])('V-19 %s cannot be searched', (map, code) => {
  expect(scenario(map).refusal(A, 'search')).toBe(code);
});

test('vector 3, V-21 one breach opens a double wall', () => {
  const game = scenario('[A] [ ]', { A: { breach: 1 } });
  game.send(A, { type: 'breach', side: 'east' }).move(A, 'east').expectMap('[cube]*[A cube]');
  expect(game.hero(A).stock.breach).toBe(0);
  expect(isConnected(game.nextClock().board, '1,1', 'east')).toBe(true);
});

test('V-21 a breach needs no room beyond it', () => {
  const game = scenario('[A]', { A: { breach: 1 } }).send(A, { type: 'breach', side: 'east' });
  game.explore(A, 'east').expectMap('[ ]*[A]');
});

test.each([
  ['[A]-[ ]', 1, 'needsWall'],
  ['[A]*[ ]', 1, 'edgeTaken'],
  ['[A dog]', 1, 'inCombat'],
  ['[A]', 0, 'notInStock'],
])('V-21 no breach in %s with %i in stock', (map, breach, code) => {
  expect(scenario(map, { A: { breach } }).refusal(A, { type: 'breach', side: 'east' })).toBe(code);
});

test('V-21 a hero who flees by exploring cannot breach', () => {
  const game = scenario('[A dog]- . [ ]', { A: { breach: 1 } });
  expect(game.refusal(A, game.exploring(A, 'east'))).toBe('doesNotFit');
});

test('V-19 a room can be searched in combat, for the same 3 cubes', () => {
  const game = scenario('[red A dog]').send(A, 'search').expectMap('[A dog 3cube]');
  expect(game.board.rooms['1,1'].searchedBy).toBe(A);
});
