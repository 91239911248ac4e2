import { expect, test } from 'vitest';
import { senseFrom } from '#shared/games/virus/creatures/senses.ts';
import { A, afterClock, B, scenario } from '../support/scenario.ts';

const sensesUsed = (game) => game.facts('groupMoved').map(({ sense }) => sense);

test('vector 6, V-53 sight has any length, and comes before smell and any noise', () => {
  const game = afterClock(`
     .   .   .   .   .  [B]-[ ]
                             |
    [A]-[ ]-[ ]-[ ]-[ ]-[ ]-[zombie]-[6cube]`);
  expect(game.facts('groupMoved')).toMatchObject([{ from: '7,1', to: '6,1', sense: 'sight' }]);
});

test('V-53 the nearest hero in sight is followed, and the Lead breaks a tie', () => {
  afterClock('[A]-[ ]-[ ]-[zombie]-[ ]-[B]').expectMap('[A]-[ ]-[ ]-[ ]-[zombie]-[B]');
  const tied = afterClock('[A]-[zombie]-[B]', { board: { lead: B } });
  expect(tied.awaited).toEqual([[B, 'tie']]);
  tied.answer(B, { cell: '3,1' }).expectMap('[A]-[ ]-[B zombie]');
});

test.each([
  ['a wall', '[A] [ ]-[ ]-[ ]-[ ]-[zombie]', []],
  ['a closed door', '[A]D[ ]-[ ]-[ ]-[ ]-[zombie]', []],
  ['an empty cell', '[A]- . -[ ]-[ ]-[ ]-[zombie]', []],
  ['a room with one space left', '[A]3[6zombie]-[ ]-[ ]-[ ]-[zombie]', ['sight']],
  ['a barrier', '[A]3[ ]-[ ]-[ ]-[ ]-[zombie]', ['sight']],
  ['an open door and a breach', '[A]d[ ]*[ ]-[ ]-[ ]-[zombie]', ['sight']],
])('V-53 sight along five rooms, past %s', (_, map, senses) => {
  expect(sensesUsed(afterClock(map))).toEqual(senses);
});

test('V-53 a full room hides what is behind it from sight, but not from smell', () => {
  const past = (rooms) => sensesUsed(afterClock(`[A]-[B 6zombie]${rooms}-[tricker]`));
  const behind = (rooms) => {
    const { board } = scenario(`[A]-[7zombie]${rooms}-[tricker]`);
    return senseFrom(board, board.creatures.c8.cell)?.sense;
  };
  expect(behind('-[ ]-[ ]')).toBe('smell');
  expect(behind('-[ ]-[ ]-[ ]')).toBeUndefined();
  expect(past('-[ ]-[ ]-[ ]-[ ]')).toEqual(['sight']);
});

test('V-53 smell reaches 4 connected rooms, by the length of the path', () => {
  const game = afterClock(`
    [ ]-[ ]-[ ]
     |       |
    [A] [ ] [zombie]`);
  expect(game.facts('groupMoved')).toMatchObject([{ to: '3,2', sense: 'smell' }]);
  const beyond = afterClock(`
    [ ]-[      ]-[ ]
     |            |
    [A] [zombie]-[ ]`);
  expect(beyond.facts('groupLayDown')).toHaveLength(1);
});

test('V-53 a closed door cuts smell, and a barrier does not reroute it', () => {
  const around = (edge) => `
    [ ]-[ ]-[      ]
     |          |
    [ ]${edge}[ ]-[zombie]
     |
    [A]`;
  const far = (edge) => afterClock(around(edge), { level: 2 });
  expect(far('3').facts('groupMoved', 'groupStopped')).toMatchObject([
    { to: '2,2' },
    { by: 'barrier' },
  ]);
  expect(far('D').facts('groupMoved', 'groupLayDown')).toMatchObject([{ type: 'groupLayDown' }]);
});

test('vector 7, V-53 of two equal routes to the nearer hero the Lead picks the first step', () => {
  const game = afterClock(
    `
    [A]-[      ]  .  [B]
     |     |          |
    [ ]-[zombie]-[ ]-[ ]`,
    { level: 2 },
  );
  expect(game.prompt(A)).toMatchObject({
    about: { sense: 'smell' },
    options: [{ cell: '2,2' }, { cell: '1,1' }],
  });
  game.answer(A, { cell: '1,1' });
  expect(game.facts('groupMoved').map(({ to }) => to)).toEqual(['1,1', '1,2']);
  expect(game.board.phase).toBe('turnEnd');
});

test('V-53 smell comes before noise', () => {
  const game = afterClock(`
    [A]
     |
    [ ]-[zombie]-[6cube]`);
  expect(game.facts('groupMoved')).toMatchObject([{ to: '1,1', sense: 'smell' }]);
});

test('vector 8, V-53 a group follows the louder trail, sensing again at each step', () => {
  const game = afterClock('[A] [2cube]-[zombie]-[cube]-[cube]-[3cube]', { level: 2 });
  game.expectMap('[A] [ ]-[ ]-[ ]-[zombie]-[ ]');
  expect(sensesUsed(game)).toEqual(['hearing', 'hearing']);
  const diverted = afterClock(
    `
       .        .    [A]
                      |
       .        .    [ ]
                      |
       .        .    [ ]
                      |
       .        .    [ ]
                      |
    [2cube]-[zombie]-[ ]-[5cube]`,
    { level: 2 },
  );
  expect(sensesUsed(diverted)).toEqual(['hearing', 'sight']);
});

test.each([
  ['[A] [cube]-[ ]-[ ]-[ ]-[zombie]', '[A] [ ]-[ ]-[ ]-[zombie]-[ ]'],
  ['[A] [6cube]-[ ]-[ ]-[ ]-[ ]-[zombie]', '[A] [ ]-[ ]-[ ]-[ ]-[ ]-[zombie lying]'],
  ['[A] [ ]-[zombie 5cube]', '[A] [ ]-[zombie lying]'],
  ['[A] [2cube]D[ ]D[ ]-[zombie]', '[A] [ ]D[ ]D[ ]-[zombie lying]'],
  ['[A] [2cube]-[zombie]-[ ]D[2cube]', '[A] [zombie]-[ ]-[ ]D[ ]'],
  ['[A] [2cube]-[zombie]-[ ]D[2cube]-[2cube]', '[A] [ ]-[ ]-[zombie]D[ ]-[ ]'],
])('V-53 hearing: %s', (before, after) => {
  afterClock(before).expectMap(after);
});

test('V-53 a cube counts for the first step of each shortest path to it', () => {
  const game = afterClock(`
    [3cube]-[      ]
       |       |
    [     ]-[zombie]-[2cube] [A]`);
  expect(game.prompt(A).options).toEqual([{ cell: '2,2' }, { cell: '1,1' }]);
});

test('V-54 a group that senses nothing lies down, and the next time returns to the pool', () => {
  const game = afterClock('[A] [dog mutant]').expectMap('[A] [dog mutant lying]');
  const { pool } = game.board;
  game.nextClock().endClock().expectMap('[A] [ ]');
  expect(game.board.pool).toEqual({ ...pool, dog: pool.dog + 1, mutant: pool.mutant + 1 });
});

test('V-54 that is judged at the start of the move, not when a trail ends', () => {
  afterClock('[A] [cube]-[zombie]', { level: 3 }).expectMap('[A] [zombie]-[ ]');
});

test('V-54 a group stands up as soon as it senses anything, or shares a room with a hero', () => {
  const game = scenario('[A]D[dog lying]').expectMap('[A]D[dog lying]');
  game.send(A, { type: 'workDoor', side: 'east', closed: false }).expectMap('[A]d[dog]');
  const shared = scenario('[A]- . [dog lying]').arrange(({ board }) => {
    board.heroes[A].cell = '3,1';
  });
  shared.expectMap('[ ]- . [A dog]');
});

test('V-54 a Boss never lies down', () => {
  afterClock('[A] [boss dog]').nextClock().endClock().expectMap('[A] [boss dog]');
});
