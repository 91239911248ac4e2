import { expect, test } from 'vitest';
import { LEADERS, MINIONS } from '#shared/games/virus/vocabulary.ts';
import { distinct } from '#shared/lists.ts';
import { A, afterClock, B, C, scenario } from '../support/scenario.ts';

const MOVE = { figure: undefined };
const offered = (game, field, seat = A) =>
  distinct(game.prompt(seat).options.map((option) => option[field]));
const emptying = (figures) => (state) => {
  for (const figure of figures) state.board.pool[figure] = 0;
};

test('vector 10, V-56 a hero owes one for every coloured room with their cubes', () => {
  const game = afterClock('[start A cube] [red cube] [red cube] [red cube] [green 2cube] [blue]');
  expect(game.prompt(A).about).toEqual({
    debtor: A,
    colours: ['red', 'red', 'red', 'green'],
    leaders: 1,
  });
  expect(offered(game, 'figure')).toEqual(LEADERS);
  game.answer(A, { colour: 'green', figure: 'desu' });
  expect(offered(game, 'figure')).toEqual(MINIONS);
  game.answer(A, { figure: 'dog' }).answer(A, { figure: 'dog' }).answer(A, { figure: 'zombie' });
  game.expectMap('[start A] [dog] [dog] [zombie] [desu] [ ]');
  expect(game.board.phase).toBe('turnEnd');
});

test('V-56 heroes pay from the Lead clockwise, and Leaders go by each hero’s whole fours', () => {
  const game = afterClock(
    '[A B C] [red cube] [red cube] [red cube] [red cubeB] [red cubeC] [red cubeC]',
    { board: { lead: B } },
  );
  const asked = [];
  while (game.board.phase === 'slow') {
    const [[seat]] = game.awaited;
    asked.push([seat, game.prompt(seat).about.leaders]);
    game.answer(seat);
  }
  expect(asked).toEqual([B, C, C, A, A, A].map((seat) => [seat, 0]));
});

test('V-56 eight owed bring two Leaders, and none if the pool has none', () => {
  const row = '[red cube] [red cube] [red cube] [red cube]';
  const map = `${row}\n${row} [A]`;
  const leaders = (game) =>
    game
      .playTo('shop')
      .facts('creaturePlaced')
      .map(({ creature }) => LEADERS.includes(creature.figure));
  expect(leaders(scenario(map))).toEqual([true, true, ...Array(6).fill(false)]);
  expect(leaders(scenario(map).arrange(emptying(LEADERS)))).toEqual(Array(8).fill(false));
});

test('V-56 the kinds are those left in the pool', () => {
  const game = scenario('[A] [red cube]')
    .arrange(emptying(['zombie', 'tricker']))
    .endClock();
  expect(offered(game, 'figure')).toEqual(['dog', 'blooder']);
  expect(game.answer(A, { figure: 'dog' }).board.pool.dog).toBe(9);
});

test('V-57 it goes into a room of its colour with anyone’s cube, and no creature or hero', () => {
  const game = afterClock('[red A cube]3[red dog cubeB] [red cubeB] [red] [blue cubeB] [B]');
  expect(offered(game, 'cell')).toEqual(['3,1']);
  expect(offered(game, 'figure')).toEqual(MINIONS);
});

test('V-57 failing that, it joins an upright group of that colour near a hero, or one moves', () => {
  const map = '[red A cube]-[ ]-[red]-[zombie] [red dog]';
  expect(offered(afterClock(map), 'cell')).toEqual(['3,1']);
  afterClock(map).answer(A, { figure: 'dog' }).expectMap('[A]-[ ]-[zombie dog]-[ ] [dog lying]');
  afterClock(map).answer(A, MOVE).expectMap('[A]-[zombie]-[ ]-[ ] [dog lying]');
});

test.each([
  ['beyond the alerted area', '[red A cube]-[ ]-[ ]-[ ]-[ ]-[red]-[zombie]'],
  ['behind a closed door', '[red A 2cube]D[red zombie]'],
  ['of another colour', '[red A cube]-[blue]-[zombie]'],
  ['full and unable to move', '[red A cube 6zombie]'],
])('V-57 nothing is owed to a group that is %s', (_, map) => {
  const game = afterClock(map);
  expect(game.awaited).toEqual([[A, 'shop']]);
  expect(game.facts('creaturePlaced')).toEqual([]);
  expect(game.facts('groupMoved').length).toBeLessThan(2);
});

test('V-57 adding may be in a hero’s room, and a move counts only if a creature moves', () => {
  const shared = afterClock('[red A cube zombie]');
  expect(offered(shared, 'figure')).toEqual(MINIONS);
  shared.answer(A, { figure: 'dog' }).expectMap('[A zombie dog]');
  expect(offered(afterClock('[red A cube]1[red zombie]'), 'figure')).toEqual(MINIONS);
});

test('V-57 with an empty pool only the move is left, and it gets no bonus', () => {
  const game = scenario('[A]-[ ]-[blue plus2]-[red cube]-[ ]-[dog]');
  game.arrange(emptying([...MINIONS, ...LEADERS])).endClock();
  game.expectMap('[A]-[ ]-[dog]-[ ]-[ ]-[ ]');
});

test('V-57 V-50 a minion is added where the Leader owed does not fit', () => {
  const game = afterClock('[red A cube 5zombie] [blue B cube] [green C cube] [yellow D cube]');
  expect(offered(game, 'figure')).toEqual(MINIONS);
});

test('V-56 moving a group does not settle a Leader, which is the next figure placed', () => {
  const game = afterClock('[red cube A]-[ ]-[red]-[zombie] [red cube C] [red cube B] [green cube]');
  expect(game.prompt(A).about).toMatchObject({
    colours: ['red', 'red', 'red', 'green'],
    leaders: 1,
  });
  game.answer(A, MOVE);
  expect([game.prompt(A).about.leaders, offered(game, 'figure')]).toEqual([1, LEADERS]);
  const placed = game.playTo('shop').facts('creaturePlaced');
  expect(placed.map(({ creature }) => LEADERS.includes(creature.figure))).toEqual([true]);
});

test('V-56 a trap room with cubes owes one too, of a colour that the hero picks', () => {
  const game = afterClock('[start A] [blank cube] [red cubeB] [green cubeB] [B]');
  expect(game.prompt(A).about.colours).toHaveLength(1);
  expect(offered(game, 'cell').sort()).toEqual(['2,0', '3,0']);
});
