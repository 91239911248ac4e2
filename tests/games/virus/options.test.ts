import { expect, test } from 'vitest';
import { difficultyOf } from '#client/games/virus/manifest-words.ts';
import { virus } from '#server/games/virus/game.ts';
import { SWITCHES } from '#shared/games/virus/variants/catalogue.ts';
import { A, B, position, scenario, TestGame } from './support/scenario.ts';

const parsed = (options) => virus.optionsParser.parse(options);
const ping = (cell = '2,1') => ({ type: 'ping', cell });

test('a game is plain co-op unless the host says otherwise', () => {
  expect(parsed({})).toEqual({
    level: 1,
    training: false,
    bossPlayers: 0,
    skills: 'none',
    ...Object.fromEntries(SWITCHES.map((name) => [name, false])),
    spy: false,
    heroCombat: false,
    strictSilence: false,
    clockFactor: 1,
    quickPlay: true,
  });
});

test.each([{ spy: 'yes' }, { strictSilence: 1 }, { clockFactor: 0.5 }, { clockFactor: 3 }])(
  'the option %j is refused',
  (options) => {
    expect(virus.optionsParser.safeParse(options).success).toBe(false);
  },
);

test.each([
  [1, 'Beginner', 'Easy'],
  [2, 'Medium', 'Difficult'],
  [3, 'Hard', 'Crazy'],
])('V-1 level %i is %s, and with a spy %s', (level, plain, withSpy) => {
  const others = { heroCombat: true, strictSilence: true, clockFactor: 2 };
  expect(difficultyOf(parsed({ level, ...others }))).toBe(plain);
  expect(difficultyOf(parsed({ level, spy: true }))).toBe(withSpy);
});

test.each([
  [1, 2, 1.5, 53],
  [2, 1, 1.5, 68],
  [4, 1, 2, 120],
])('V-11 for %i heroes at level %i a factor of %d gives %i s', (heroes, level, factor, seconds) => {
  const { board } = TestGame.start(heroes, { level, clockFactor: factor }).playTo('realTime');
  expect(board.clockEndsAt - board.clockStartsAt).toBe(seconds * 1000);
});

test('V-11 an event’s seconds are not multiplied', () => {
  const { board } = scenario('[A]', { clockFactor: 2, event: 'Power Dip' });
  expect(board.clockEndsAt - board.clockStartsAt).toBe(70_000);
});

test('a ping shows everyone where and when a hero last pointed, and changes nothing else', () => {
  const game = scenario('[A B]-[dog]').send(A, { type: 'done', done: true });
  const { board } = game;
  game.send(A, ping()).wait(1000).send(A, ping('5,5'));
  const [pointer, other] = board.heroes;
  expect(game.board).toEqual({
    ...board,
    heroes: [{ ...pointer, ping: { cell: '5,5', at: game.now } }, other],
  });
});

test('a ping must be on the map', () => {
  const game = scenario('[A]');
  const refusals = ['8,11', '9,0', '0,-1', '0,12'].map((cell) => game.refusal(A, ping(cell)));
  expect(refusals).toEqual([undefined, 'nothingToPing', 'nothingToPing', 'nothingToPing']);
});

test('a hero can ping with a throw open, and after dying', () => {
  const game = scenario('[A dog]-[B]-[gas]', { B: { wounds: 7 } });
  game.fight(A, { cube: 1 }).move(B, 'east');
  expect(game.hero(B).status).toBe('dead');
  expect([A, B].map((seat) => game.refusal(seat, ping()))).toEqual([undefined, undefined]);
});

test.each([
  [false, []],
  [true, ['event', 'ready', 'slow', 'turnEnd']],
])('V-51 with strict silence %s, pings and chat are barred in %j', (strictSilence, barred) => {
  const game = position('[A]-[zombie]-[B dog]', { strictSilence, turn: 2 });
  for (const phase of ['event', 'ready', 'countdown', 'realTime', 'overtime', 'slow', 'turnEnd']) {
    if (phase === 'overtime') game.fight(B, { cube: 1 });
    const silent = barred.includes(phase);
    expect(game.playTo(phase).refusal(A, ping()), phase).toBe(silent ? 'noPlanning' : undefined);
    expect(virus.clock.isSilent(game, false), phase).toBe(silent);
  }
});

test('V-51 strict silence holds through a pause, and ends with the game', () => {
  const game = scenario('[A]', { strictSilence: true, turn: 9 });
  expect([virus.clock.isSilent(game, true), virus.clock.isSilent(scenario('[A]'), true)]).toEqual([
    true,
    false,
  ]);
  expect(virus.clock.isSilent(game.endClock(), false)).toBe(false);
});
