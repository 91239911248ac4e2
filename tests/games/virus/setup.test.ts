import { expect, test } from 'vitest';
import { difficultyOf } from '#client/games/virus/manifest-words.ts';
import { virus } from '#server/games/virus/game.ts';
import { EVENTS } from '#shared/games/virus/content/events.ts';
import { frontierOf } from '#shared/games/virus/map/fit.ts';
import { ALL_CELLS, SIDES, START } from '#shared/games/virus/map/grid.ts';
import { hasGap, isConnected } from '#shared/games/virus/map/map.ts';
import { groupIn } from '#shared/games/virus/map/occupants.ts';
import { LEADERS, MINIONS } from '#shared/games/virus/vocabulary.ts';
import { count, distinct, range } from '#shared/lists.ts';
import { A, B, scenario, TestGame } from './support/scenario.ts';

const TEAMS = [1, 2, 3, 4];
const dealt = (heroes, games = 20) =>
  range(games).map((seed) => TestGame.start(heroes, {}, `deal ${seed}`));
const pairs = dealt(2, 40);
const varies = (games, read) => distinct(games, (game) => JSON.stringify(read(game))).length > 1;

test('V-1 the level is 1, 2 or 3, and plain level 1 is Beginner', () => {
  const accepted = range(5).filter((level) => virus.optionsParser.safeParse({ level }).success);
  expect(accepted).toEqual([1, 2, 3]);
  expect(TestGame.start(1, { level: 2 }).board.level).toBe(2);
  const names = accepted.map((level) => difficultyOf(virus.optionsParser.parse({ level })));
  expect(names).toEqual(['Beginner', 'Medium', 'Hard']);
});

test('V-2 Start opens west, north and east, the Exits everywhere, and none has a colour', () => {
  const { board } = pairs[0];
  const open = (cell) => SIDES.filter((side) => hasGap(board, cell, side));
  expect(board.rooms['0,0'].kind).toBe('start');
  expect(open(START)).toEqual(['north', 'east', 'west']);
  expect(board.exits.map(open)).toEqual([SIDES, SIDES]);
  for (const cell of [START, ...board.exits]) expect(board.rooms[cell].colour).toBeUndefined();
});

test('V-2 the map spans x -8..8 and y 0..11, and nothing is built behind Start', () => {
  expect(ALL_CELLS).toHaveLength(17 * 12);
  expect(ALL_CELLS).toEqual(expect.arrayContaining(['-8,0', '8,0', '-8,11', '8,11']));
  const game = scenario(`
    [start]-[A]-[ ]-[ ]-[ ]-[ ]-[ ]-[ ]-[B]-
             |`);
  expect(game.refusal(A, game.exploring(A, 'south'))).toBe('offMap');
  expect(game.refusal(B, game.exploring(B, 'east'))).toBe('offMap');
});

test('V-3 three rooms are connected to Start, each with a way onward and no Lab corner', () => {
  for (const { board } of pairs) {
    expect(Object.keys(board.rooms)).toHaveLength(6);
    for (const side of ['west', 'north', 'east'])
      expect(isConnected(board, START, side)).toBe(true);
    for (const cell of ['-1,0', '0,1', '1,0']) {
      expect(board.rooms[cell].lab).toBeUndefined();
      expect(frontierOf(board, cell)).not.toEqual([]);
    }
  }
  expect(varies(pairs, ({ board }) => board.rooms['0,1'])).toBe(true);
});

test('V-4 a random card places two unconnected Exits, and goes back among the events', () => {
  for (const { board, vault } of pairs) {
    expect(EVENTS.map(({ exits }) => exits)).toContainEqual(board.exits);
    for (const exit of board.exits) {
      expect(SIDES.filter((side) => isConnected(board, exit, side))).toEqual([]);
    }
    expect(distinct(vault.eventDeck, ({ name }) => name)).toHaveLength(25);
  }
  expect(varies(pairs, ({ board }) => board.exits)).toBe(true);
});

test.each([
  [1, 80, 12],
  [2, 50, 18],
  [3, 20, 24],
  [4, 0, 28],
])('V-5 for %i heroes %i room cards are removed, leaving %i Lab cards', (heroes, removed, labs) => {
  const { board, vault } = TestGame.start(heroes);
  expect(board.roomsLeft).toBe(144 - removed - 3 - 8 * heroes);
  expect(count(vault.roomDeck, (card) => card.lab)).toBe(labs);
  const cards = [...vault.roomDeck, ...board.heroes.flatMap((hero) => hero.display)];
  expect(distinct(cards, ({ id }) => id)).toHaveLength(cards.length);
});

test('V-5 every deck is shuffled, and of the room deck only the top face is public', () => {
  for (const deck of ['roomDeck', 'bossDeck', 'woundDeck', 'clueDeck', 'eventDeck', 'trapBacks']) {
    expect(varies(pairs, ({ vault }) => vault[deck])).toBe(true);
  }
  const [game] = pairs;
  expect(game.board.topRoom).toEqual(game.vault.roomDeck.at(-1));
  const seen = JSON.stringify(game.seenBy(game.board.lead));
  expect(seen).not.toContain(`"${game.vault.roomDeck.at(-2).id}"`);
  expect(seen).not.toMatch(/laser|gas|blank/);
});

test('V-6 each hero is dealt 8 face-up cards, none a Lab card', () => {
  for (const hero of pairs.flatMap(({ board }) => board.heroes)) {
    expect(hero.display.filter((card) => !card.lab)).toHaveLength(8);
    expect(hero.flipped).toEqual([]);
  }
});

test.each([
  [1, 8],
  [2, 7],
  [3, 6],
])(
  'V-7 at level %i a hero has %i hit points, 10 of 16 cubes and 10 bullets',
  (level, hitPoints) => {
    for (const hero of TestGame.start(2, { level }).board.heroes) {
      expect(hero).toMatchObject({ cell: START, hitPoints, spentPile: 6 });
      expect(Object.entries(hero.stock).filter(([, held]) => held)).toEqual([
        ['cube', 10],
        ['bullet', 10],
      ]);
    }
  },
);

test('V-8 the pool grows with the team', () => {
  const pools = TEAMS.map((heroes) => TestGame.start(heroes).board.pool);
  const of = (kinds) => pools.map((pool) => kinds.map((kind) => pool[kind]).join(''));
  expect(of(MINIONS)).toEqual(['3333', '5555', '7777', '10101010']);
  expect(of(LEADERS).slice(1)).toEqual(['1111', '2222', '2222']);
  const solos = dealt(1);
  for (const { board } of solos) {
    expect(LEADERS.reduce((total, kind) => total + board.pool[kind], 0)).toBe(2);
  }
  expect(varies(solos, ({ board }) => board.pool)).toBe(true);
});

test.each(TEAMS)('V-9 the shop for %i heroes, with one door more', (heroes) => {
  const each = { clover: 3, adrenaline: 3, heart: 4, shield: 4, explosive: 4, book: 4, breach: 2 };
  expect(TestGame.start(heroes).board.shop).toEqual({
    ...Object.fromEntries(Object.entries(each).map(([good, many]) => [good, many * heroes])),
    barrier: heroes,
    smoke: 0,
    resolution: 0,
    door: heroes + 1,
    bullet: 64 - 10 * heroes,
  });
});

test('V-10 a random first Lead places minions of any kinds in any rooms but Start', () => {
  expect(distinct(pairs.map(({ board }) => board.lead)).sort()).toEqual([A, B]);
  const game = TestGame.start(2);
  const { lead, rooms } = game.board;
  const { options } = game.prompt(lead);
  expect(distinct(options.map(({ figure }) => figure))).toEqual(MINIONS);
  expect(distinct(options.map(({ cell }) => cell))).toEqual(
    Object.keys(rooms).filter((cell) => cell !== START),
  );
  for (const _ of range(3)) game.answer(lead, { cell: '0,1', figure: 'dog' });
  expect(groupIn(game.board, '0,1')).toHaveLength(3);
  expect([game.board.pool.dog, game.board.phase]).toEqual([2, 'ready']);
});

test.each(TEAMS)('V-10 for %i heroes the suggestion spreads one minion more', (heroes) => {
  const { board } = TestGame.start(heroes).playTo('ready');
  const cells = Object.values(board.creatures).map(({ cell }) => cell);
  expect(cells).toHaveLength(heroes + 1);
  expect(distinct(cells)).toHaveLength(Math.min(4, heroes + 1));
  expect(['-1,0', '0,1', '1,0'].filter((cell) => !cells.includes(cell))).not.toEqual([]);
});

test('V-10 a face-down Boss stands on the Exit the Lead picks at level 2, on both at 3', () => {
  const bosses = ({ board }) => Object.values(board.creatures).filter(({ boss }) => boss);
  expect(bosses(TestGame.start(2).playTo('ready'))).toEqual([]);

  const medium = TestGame.start(2, { level: 2 });
  const [, cell] = medium.board.exits;
  medium.answer(medium.board.lead, { cell, figure: 'mutant' }).playTo('ready');
  expect(bosses(medium)).toEqual([{ id: 'c1', figure: 'mutant', cell, lying: false, boss: true }]);
  expect(medium.board.pool.mutant).toBe(0);

  const hard = TestGame.start(1, { level: 3 }).playTo('ready');
  expect(bosses(hard).map((boss) => boss.cell)).toEqual(hard.board.exits);
});

test.each([
  [1, [40, 35, 35]],
  [2, [45, 40, 40]],
  [3, [50, 45, 40]],
  [4, [60, 50, 40]],
])('V-11 the clock for %i heroes runs %j seconds', (heroes, seconds) => {
  const clocks = [1, 2, 3].map((level) => TestGame.start(heroes, { level }).playTo('realTime'));
  expect(clocks.map((game) => (game.board.clockEndsAt - game.now) / 1000)).toEqual(seconds);
});

test('V-11 when a hero dies the clock stays, and thresholds follow H', () => {
  const game = scenario('[exit A] [gas B]', { B: { wounds: 7 } }).nextClock();
  expect(game.hero(B).status).toBe('dead');
  expect(game.board.clockEndsAt - game.now).toBe(45_000);
  expect(game.send(A, 'activate').board.wayOpen).toBe(true);
});
