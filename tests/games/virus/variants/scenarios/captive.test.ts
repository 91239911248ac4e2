import { expect, test } from 'vitest';
import { START } from '#shared/games/virus/map/grid.ts';
import { cubesUnbid } from '#shared/games/virus/variants/auction.ts';
import { A, B, C, scenario, TestGame } from '../../support/scenario.ts';
import { DYING, INFECTED, SEEDS } from '../../support/variants.ts';

const setUp = (options, seed) => TestGame.start(3, { captive: true, ...options }, seed);
/** B is the Captive, and A has left with the antidote. */
const rescue = (map, settings) =>
  scenario(map, { captive: true, board: { wayOpen: true, captive: B }, ...settings })
    .send(A, 'takeAntidote')
    .send(A, 'leave');

test('VV-17 one hero starts in the scenario room, equipped as in VV-3, with a face-up deep wound', () => {
  const game = setUp().playTo('ready');
  const { captive, heroes, rooms, shop } = game.board;
  const { cell, stock, spentPile, flipped, wounds } = heroes[captive];
  expect([rooms[cell].kind, stock.cube, stock.bullet, spentPile]).toEqual(['scenario', 5, 5, 11]);
  expect([flipped.length, shop.bullet]).toEqual([4, 64 - 25]);
  expect(wounds).toMatchObject([{ deep: true, faceUp: true }]);
  const free = { cell: START, wounds: [], flipped: [], stock: { cube: 10, bullet: 10 } };
  expect(heroes.filter(({ seat }) => seat !== captive)).toMatchObject([free, free]);
});

test('VV-17 the Captive is chosen at random', () => {
  const captives = SEEDS.map((seed) => setUp({}, seed).playTo('ready').board.captive);
  expect(new Set(captives)).toEqual(new Set([A, B, C]));
});

test('VV-17 the wound cannot be redrawn, and bleeds face up', () => {
  const game = setUp().playTo('realTime');
  game.arrange(({ board }) => Object.assign(board, { creatures: {} })).endClock();
  expect(game.awaited.map(([, kind]) => kind)).toEqual(['shop', 'shop', 'shop']);
  expect(game.hero(game.board.captive).wounds[1]).toMatchObject({
    cause: 'bleeding',
    faceUp: true,
  });
});

test('VV-17 saved means leaving alive, infected or not, and play goes on until then', () => {
  const game = rescue('[start A B antidote]', { B: INFECTED }).nextClock();
  expect(game.send(B, 'leave').teamWon).toBe(true);
});

test('VV-17 a Captive who is still inside at the end has not been saved', () => {
  const game = rescue('[start A B antidote]', { turn: 9 }).endClock();
  expect([game.board.ending, game.teamWon]).toEqual(['scenarioFailed', false]);
});

test.each([false, true])(
  'VV-17 VV-3 the Captive’s death loses the game with that turn, with Continuous Life %s',
  (continuousLife) => {
    const game = rescue('[start A B C antidote]-[gas]', { continuousLife, B: DYING });
    game.move(B, 'east').endClock();
    expect(game.board).toMatchObject({ turn: 1, ending: 'scenarioFailed' });
  },
);

test('VV-17 VV-3 a Captive who comes back in a spy game and leaves has still failed', () => {
  const settings = { continuousLife: true, spy: true, B: DYING };
  const game = rescue('[start A B C antidote]-[gas]', settings).move(B, 'east').nextClock();
  expect(game.send(B, 'leave').send(C, 'leave').teamWon).toBe(false);
});

test('VV-17 another hero’s death fails nothing', () => {
  const game = rescue('[start A B C antidote]-[gas]', { C: DYING }).move(C, 'east');
  expect(game.send(B, 'leave').teamWon).toBe(true);
});

test('VV-17 VV-27 the Captive is chosen before the skills, and has only 5 cubes to bid', () => {
  const { board } = setUp({ skills: 'auction' }).playTo('bid');
  expect(cubesUnbid(board, board.heroes[board.captive])).toBe(5);
});
