import { expect, test } from 'vitest';
import { COLOURS, LEADERS, MINIONS } from '#shared/games/virus/vocabulary.ts';
import { distinct } from '#shared/lists.ts';
import { scenario, TestGame } from '../support/scenario.ts';
import { offered, SEEDS, TRAP_MARK } from '../support/variants.ts';

const share = (minion, ...leaders) => ({ minion, leaders: leaders.map((figure) => ({ figure })) });
const shares = {
  red: share('zombie', 'desu'),
  yellow: share('dog'),
  blue: share('tricker', 'desu', 'mutant'),
  green: share('blooder', 'verduko'),
};
const legend = (map) => scenario(map, { legend: true, board: { shares } });
const four = (colour) => Array(4).fill(`[${colour} cube]`).join(' ');
const placed = (game) => game.facts('creaturePlaced').map(({ creature }) => creature.figure);

test('VV-5 each minion kind is tied to one colour, at random', () => {
  const ties = SEEDS.map((seed) => {
    const { board } = TestGame.start(2, { legend: true }, seed);
    return COLOURS.map((colour) => board.shares[colour].minion);
  });
  for (const minions of ties) expect(minions.toSorted()).toEqual(MINIONS.toSorted());
  expect(distinct(ties, String).length).toBeGreaterThan(4);
});

test.each([
  [1, 0, [0, 0, 1, 1]],
  [2, 0, [1, 1, 1, 1]],
  [4, 0, [2, 2, 2, 2]],
  [2, 1, [1, 1, 2, 2]],
])(
  'VV-5 with %i heroes and %i Boss players the Leaders are dealt %j',
  (heroes, bossPlayers, sizes) => {
    const { board } = TestGame.start(heroes, { legend: true, bossPlayers });
    const dealt = COLOURS.map((colour) => board.shares[colour].leaders.map(({ figure }) => figure));
    expect(dealt.map(({ length }) => length).sort()).toEqual(sizes);
    const pool = LEADERS.flatMap((figure) => Array(board.pool[figure]).fill(figure));
    expect(dealt.flat().sort()).toEqual(pool.sort());
  },
);

test('VV-5 the example: 2 green rooms and 1 red give 2 from green’s share and 1 from red’s', () => {
  const game = legend('[A] [green cube] [red cube] [green cube]').endClock();
  expect(offered(game, 'figure')).toEqual(['zombie', 'blooder']);
  game.playTo('shop').expectMap('[A] [blooder] [zombie] [blooder]');
});

test('VV-5 a Leader owed comes from its colour’s share, or else is a minion', () => {
  expect(offered(legend(`[A] ${four('blue')}`).endClock(), 'figure')).toEqual(['desu', 'mutant']);
  expect(placed(legend(`[A] ${four('yellow')}`).playTo('shop'))).toEqual(Array(4).fill('dog'));
});

test('VV-5 a Leader on the map is missing from its share, though the pool has its twin', () => {
  const game = legend(`${four('red')}\n${four('red')} [A]`).playTo('shop');
  expect(placed(game)).toEqual(['desu', ...Array(7).fill('zombie')]);
  expect(game.board.pool.desu).toBe(1);
});

test('VV-5 a Leader that guards an Exit comes out of a share that has it', () => {
  const { board } = TestGame.start(2, { legend: true, level: 2 }).playTo('ready');
  const guard = Object.values(board.creatures).find(({ boss }) => boss);
  expect(board.shares[guard.share].leaders).toEqual([{ figure: guard.figure }]);
});

test('VV-5 if the share is empty, a group is moved instead', () => {
  const game = legend('[A]-[ ]-[red]-[tricker] [red cube]');
  game.arrange(({ board }) => Object.assign(board.pool, { zombie: 0 }));
  game.playTo('shop').expectMap('[A]-[tricker]-[ ]-[ ] [ ]');
});

test('VV-5 a trap’s minions are owed for no colour, and may be of any kind', () => {
  const settings = { legend: true, events: [TRAP_MARK], traps: ['times2'] };
  expect(offered(scenario('[red A]-', settings).playTo('trapMinion'), 'figure')).toEqual(MINIONS);
});
