import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { BOSSES } from '#shared/games/virus/content/bosses.ts';
import { LEADERS } from '#shared/games/virus/vocabulary.ts';
import { distinct, sum } from '#shared/lists.ts';
import { A, B, bossWith, C, TestGame } from '../../support/scenario.ts';
import { crown, mutate, openingGo, SEEDS } from '../../support/variants.ts';

const leadersIn = ({ board }) => LEADERS.map((figure) => board.pool[figure]);

test('VV-6 one or two more players sit after the heroes, up to 6 in all, and have no hero', () => {
  const limit = (bossPlayers) => virus.seating(virus.optionsParser.parse({ bossPlayers })).most;
  expect([0, 1, 2].map(limit)).toEqual([4, 5, 6]);
  const game = TestGame.start(4, { bossPlayers: 2 }).playTo('realTime');
  expect(game.board.bossPlayers.map(({ seat }) => seat)).toEqual([4, 5]);
  expect([game.board.heroes.length, game.refusal(4, 'search')]).toEqual([4, 'notAHero']);
});

test.each([
  [1, 1, 4],
  [1, 2, 6],
  [2, 1, 6],
  [2, 2, 8],
  [3, 1, 8],
  [4, 2, 8],
])(
  'VV-7 %i heroes and %i Boss players have %i Leaders, of every kind',
  (heroes, bossPlayers, all) => {
    const leaders = leadersIn(TestGame.start(heroes, { bossPlayers }));
    expect([sum(leaders, Number), Math.min(...leaders) > 0]).toEqual([all, true]);
  },
);

test('VV-7 the 2 more are picked at random', () => {
  const pools = SEEDS.map((seed) => leadersIn(TestGame.start(1, { bossPlayers: 2 }, seed)));
  expect(distinct(pools, String).length).toBeGreaterThan(2);
});

test.each([
  [1, 4],
  [2, 5],
  [3, 6],
])(
  'VV-7 at level %i each holds %i cards, from the whole deck even against one hero',
  (level, held) => {
    const game = TestGame.start(1, { level, bossPlayers: 2 }).playTo('ready');
    const hands = [B, C].map((seat) => game.seenBy(seat).view.hand);
    expect(hands.map(({ length }) => length)).toEqual([held, held]);
    expect(game.board.bossPlayers).toMatchObject([{ cardsHeld: held }, { cardsHeld: held }]);
    const names = (cards) => cards.map(({ name }) => name).sort();
    expect(names([...hands.flat(), ...game.vault.bossDeck])).toEqual(names(BOSSES));
  },
);

test('VV-7 VV-8 the Heavy places the opening creatures, and plain Leaders on the Exits', () => {
  const game = TestGame.start(1, { level: 3, bossPlayers: 2 });
  expect(game.awaited).toEqual([[B, 'exitLeader']]);
  game.answer(B, { figure: 'desu' }).answer(B, { figure: 'mutant' });
  expect(game.awaited).toEqual([[B, 'openingMinion']]);
  expect(Object.values(game.board.creatures)).toMatchObject([
    { figure: 'desu', cell: game.board.exits[0], boss: false },
    { figure: 'mutant', cell: game.board.exits[1], boss: false },
  ]);
});

test('VV-7 a hand is secret from heroes, the other player and spectators, until a card is shown', () => {
  const powers = ['swift', 'dazzling', 'piercing'];
  const game = openingGo('[A] [desu] [dog]', { hands: [powers, ['herding']] });
  const knownTo = (seat) =>
    powers.filter((power) => JSON.stringify(game.seenBy(seat)).includes(bossWith(power).name));
  const others = [A, C, undefined];
  expect([knownTo(B), ...others.map(knownTo)]).toEqual([powers, [], [], []]);
  game.send(B, mutate('c2', 'mutant', 2)).send(B, crown('c1', 1));
  expect(others.map(knownTo)).toEqual([['dazzling'], ['dazzling'], ['dazzling']]);
  expect(game.playTo('ended').board.bossPlayers[0].hand).toEqual([bossWith('swift')]);
});
