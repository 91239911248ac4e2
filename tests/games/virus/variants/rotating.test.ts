import { expect, test } from 'vitest';
import { ALL_OPEN } from '#shared/games/virus/map/openings.ts';
import { A, B, scenario } from '../support/scenario.ts';
import { DYING, offered, roomsDealt } from '../support/variants.ts';

const rotating = (map, settings) => scenario(map, { rotating: true, ...settings });
const sliding = (...terms) => rotating(...terms).playTo('slideRoom');
const slides = (game) => game.facts('roomSlid').map(({ from, to }) => [from, to]);

test('VV-23 the switch puts 2 in the deck', () => {
  const dealt = (on) => roomsDealt(1, { rotating: on }, ({ symbol }) => symbol === 'rotating');
  expect([dealt(true).length, dealt(false).length]).toEqual([2, 0]);
});

test('VV-23 when the Lead passes, the new Lead slides it off a free side until it touches no room', () => {
  const game = sliding('[B] [ ]-[rotating A]');
  expect([game.awaited, game.board.event]).toEqual([[[B, 'slideRoom']], undefined]);
  expect(offered(game, 'cell', B).sort()).toEqual(['3,0', '3,2', '4,1']);
  game.answer(B, { cell: '4,1' }).expectMap('[B] [ ] . [A]');
  expect(game.board.rooms['3,1']).toBeUndefined();
});

test.each([
  ['clear of the last room', '[ ] [ ] [ ]', '', '4,1'],
  ['after 4 cells', '[ ] [ ] [ ] [ ] [ ] [ ] [ ]', '', '5,1'],
  ['before a room in its line', '[ ] [ ] [ ] [ ]', '. . [ ]', '3,1'],
])('VV-23 it goes straight, and stops %s', (_, above, ahead, cell) => {
  const game = sliding(`${above}\n[rotating A] ${ahead}`);
  expect(offered(game, 'cell').sort()).toEqual(['-1,1', '1,0', cell]);
});

test('VV-23 all who are in it go along, and what lies there', () => {
  const game = sliding('[rotating A zombie antidote child]', { saveTheChild: true });
  game.answer(A, { cell: '2,1' }).expectMap('. [A zombie antidote child]');
});

test('VV-23 a creature is enough to set it off, and an empty one stays', () => {
  const game = rotating('[A] [rotating] . [rotating dog]').nextClock();
  expect(slides(game).map(([from]) => from)).toEqual(['4,1']);
});

test('VV-23 tokens on its edges return to the shop', () => {
  const game = sliding(`
     [ ]
      *
    1[rotating A]D[ ]2[ ]`);
  const { shop } = game.board;
  game.answer(A, { cell: '1,0' });
  expect(Object.values(game.board.edges)).toEqual([{ kind: 'barrier', bars: 2 }]);
  const back = { door: shop.door + 1, barrier: shop.barrier + 1, breach: shop.breach + 1 };
  expect(game.board.shop).toEqual({ ...shop, ...back });
});

test.each([
  ['a wall', '[rotating A] . [ ]', 'wall'],
  ['an opening', '[rotating A] .-[ ]', undefined],
])(
  'VV-23 an edge that no longer matches is a wall: coming to rest against %s',
  (_, map, refusal) => {
    const game = sliding(map).answer(A, { cell: '2,1' }).playTo('realTime');
    expect(game.refusal(A, game.step(A, 'east'))).toBe(refusal);
  },
);

test('VV-23 such a wall can be breached, and opens again when the room slides on', () => {
  const game = sliding('[rotating A] . [ ]', { A: { breach: 1 } }).answer(A, { cell: '2,1' });
  expect(game.playTo('realTime').refusal(A, { type: 'breach', side: 'east' })).toBeUndefined();
  game.playTo('slideRoom').answer(A, { cell: '2,2' }).playTo('realTime');
  expect(game.board.rooms['2,2'].openings).toBe(ALL_OPEN);
});

test('VV-23 with no free side it stays', () => {
  const game = rotating(`
       .    [ ]
    [start] [rotating A] [ ]`);
  expect(slides(game.nextClock())).toEqual([]);
});

test('VV-23 it slides at the turn end only, not when a Lead dies', () => {
  const game = rotating('[A]-[gas] [rotating B]', { A: DYING }).move(A, 'east');
  expect([game.board.lead, game.awaited, slides(game)]).toEqual([B, [], []]);
  expect(slides(game.nextClock())).toHaveLength(1);
});
