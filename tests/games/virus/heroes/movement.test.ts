import { expect, test } from 'vitest';
import { A, afterClock, B } from '../support/scenario.ts';

const figuresOf = (game, ids) => ids.map((id) => game.board.creatures[id].figure).join(' ');

test.each([
  [1, 'zombie', '[A]-[ ]-[ ]-[ ]-[ ]-[zombie]-[ ]'],
  [2, 'zombie', '[A]-[ ]-[ ]-[ ]-[zombie]-[ ]-[ ]'],
  [3, 'zombie', '[A]-[ ]-[ ]-[zombie]-[ ]-[ ]-[ ]'],
  [1, 'zombie 2dog', '[A]-[ ]-[ ]-[ ]-[zombie 2dog]-[ ]-[ ]'],
])(
  'V-52 at level %i [%s] moves as one, by the level and 1 more for dogs',
  (level, group, after) => {
    afterClock(`[A]-[ ]-[ ]-[ ]-[ ]-[ ]-[${group}]`, { level }).expectMap(after);
  },
);

test('V-52 a marked room adds its steps on entering, not on starting there', () => {
  const game = afterClock('[A]-[ ]-[ ]-[ ]-[red plus2]-[red plus1]-[red plus2 zombie]');
  game.expectMap('[A]-[ ]-[zombie]-[ ]-[ ]-[ ]-[ ]');
});

test('V-52 each room gives its bonus once a group a phase', () => {
  const game = afterClock('[A] [red plus2 cube]-[cube zombie]');
  expect(game.facts('groupMoved').map(({ to }) => to)).toEqual(['2,1', '3,1', '2,1']);
});

test('V-52 a group stops in a hero’s room, stays there, and does not attack on arrival', () => {
  const game = afterClock('[B]-[A]-[dog]', { level: 3 }).expectMap('[B]-[A dog]-[ ]');
  expect(game.wounds(A)).toEqual([]);
  game.nextClock().endClock().expectMap('[B]-[A dog]-[ ]');
});

test('V-52 the Lead picks the order, and a merged group has the most steps any member has', () => {
  const map = '[A B]-[ ]-[ ]-[ ]-[dog]-[zombie]';
  const settings = { board: { lead: B } };
  expect(afterClock(map, settings).awaited).toEqual([[B, 'order']]);
  afterClock(map, settings)
    .answer(B, { cell: '5,1' })
    .expectMap('[A B]-[ ]-[dog]-[ ]-[zombie]-[ ]');
  afterClock(map, settings)
    .answer(B, { cell: '6,1' })
    .expectMap('[A B]-[ ]-[dog zombie]-[ ]-[ ]-[ ]');
});

test('V-52 a group with steps left takes along even those that had finished', () => {
  const game = afterClock('[A]-[ ]-[ ]1[zombie]-[2dog]');
  expect(game.facts('groupStopped')).toHaveLength(1);
  game.expectMap('[A]-[ ]-[zombie 2dog]-[ ]-[ ]');
});

test('V-52 the dog bonus counts once when two groups with dogs merge', () => {
  const game = afterClock('[A]-[ ]-[ ]-[ ]-[dog]-[dog]').answer(A, { cell: '6,1' });
  game.expectMap('[A]-[ ]-[2dog]-[ ]-[ ]-[ ]');
});

test.each([
  ['0', 'zombie', true],
  ['1', '2zombie', false],
  ['1', 'mutant', false],
  ['1', 'boss', false],
  ['1', 'mutant zombie', true],
  ['2', '2mutant', false],
  ['2', '5zombie', true],
])('V-55 a barrier of %s bars is broken by [%s]: %s', (bars, group, breaks) => {
  afterClock(`[A]-[ ]${bars}[${group}]`).expectMap(
    breaks ? `[A]-[${group}]-[ ]` : `[A]-[ ]${bars}[${group}]`,
  );
});

test('V-55 V-50 a room has 7 spaces, a hero takes 1, and a full room stops a group', () => {
  const game = afterClock('[A B 5zombie]-[dog]').expectMap('[A B 5zombie]-[dog]');
  expect(game.facts('groupStopped')).toMatchObject([{ by: 'crowd' }]);
  afterClock('[A B 4zombie]-[mutant]').expectMap('[A B 4zombie]-[mutant]');
  afterClock('[A B 3zombie]-[mutant]').expectMap('[A B 3zombie mutant]-[ ]');
});

test('vector 9, V-55 of 4 minions one enters a room with 6 spaces taken', () => {
  afterClock('[A 5zombie]-[4tricker]').expectMap('[A 5zombie tricker]-[3tricker]');
});

test('V-55 the Lead chooses which go in, and as many go as fit', () => {
  const game = afterClock('[A 4zombie]-[2dog tricker mutant]');
  const ways = game.prompt(A).options.map(({ entering }) => figuresOf(game, entering));
  expect(ways).toEqual(['dog dog', 'dog tricker', 'mutant']);
  game.answer(A, { entering: game.ids('mutant') }).expectMap('[A 4zombie mutant]-[2dog tricker]');
});

test('vector 17, V-50 Desu enters a full room and pushes 2 minions to the room it left', () => {
  afterClock('[A mutant 4zombie]-[desu]').expectMap('[A mutant desu 2zombie]-[2zombie]');
  afterClock('[A mutant 3zombie]-[desu]').expectMap('[A mutant desu 2zombie]-[zombie]');
});

test('V-50 Desu crosses a full room, and stays out if pushing minions cannot make room', () => {
  const game = afterClock('[A]-[ ]-[7zombie]-[desu]', { level: 2 }).answer(A, { cell: '4,1' });
  expect(game.facts('groupPushed')).toMatchObject([{ from: '3,1', to: '4,1' }]);
  expect(game.board.creatures[game.ids('desu')[0]].cell).not.toBe('3,1');
  afterClock('[A B 2mutant dog]-[desu]').expectMap('[A B 2mutant dog]-[desu]');
});

test('V-50 a Mutant or a Boss smells for its group at any distance and through doors', () => {
  for (const leader of ['mutant', 'boss']) {
    const game = afterClock(`[A]D[ ]-[ ]-[ ]-[ ]-[ ]-[${leader} zombie]`);
    game.expectMap(`[A]D[ ]-[ ]-[ ]-[ ]-[${leader} zombie]-[ ]`);
  }
  afterClock('[A] [ ]-[mutant]').expectMap('[A] [ ]-[mutant lying]');
});

test.each([
  ['[A]-[ ]-[ ]-[ ]-[ ]-[verduko]', 1],
  ['[A]-[ ]-[ ]-[ ]-[ ]-[ ]-[verduko]', 0],
  ['[A]3[verduko]', 1],
  ['[A 2cube]D[verduko]', 0],
  ['[A]-[ ]-[boss]', 0],
])('V-50 in %s Verduko deals %i after moving, or not moving', (map, damage) => {
  expect(afterClock(map).wounds(A)).toHaveLength(damage);
});

test('V-50 Verduko hits the nearest hero only, face down, and the Lead breaks a tie', () => {
  const game = afterClock('[B]-[A]3[verduko]');
  expect(game.hero(A).wounds).toMatchObject([{ cause: 'verduko', faceUp: false }]);
  expect(game.wounds(B)).toEqual([]);
  const tied = afterClock('[A B]3[verduko]').answer(A, { seat: B });
  expect([tied.wounds(A), tied.wounds(B)]).toEqual([[], ['verduko']]);
});

test('V-50 after the Executioner has moved, every hero within 4 rooms loses a cube', () => {
  const { board } = afterClock('[C]-[A B]-[ ]-[ ]-[ ]-[ ]-[executioner]');
  expect(board.heroes.map(({ stock, spentPile }) => [stock.cube, spentPile])).toEqual([
    [9, 7],
    [9, 7],
    [10, 6],
  ]);
});

test('V-50 an end-of-move power fires once a turn, and not for a lying Leader', () => {
  const nudged = afterClock('[A]-[ ]-[red cube]-[executioner]').answer(A, { figure: undefined });
  nudged.expectMap('[A]-[executioner]-[ ]-[ ]');
  expect(nudged.hero(A).stock.cube).toBe(9);
  const lying = afterClock('[A]D[executioner]').expectMap('[A]D[executioner lying]');
  expect(lying.hero(A).stock.cube).toBe(10);
});
