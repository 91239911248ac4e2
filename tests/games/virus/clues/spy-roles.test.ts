import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { dealRoles } from '#server/games/virus/setup.ts';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import { count, distinct, range } from '#shared/lists.ts';
import { A, afterClock, B, C, scenario, TestGame } from '../support/scenario.ts';
import { spyGame } from '../support/spy.ts';

const DEALS = 3000;
const NO_SPY = -1;

test.each([2, 3, 4])('V-72 of %i heroes each is as likely the spy as that nobody is', (heroes) => {
  const random = openStream(seedFrom('roles'), 'roles', {});
  const deals = range(DEALS).map(() => dealRoles(heroes, random));
  expect(distinct(deals.map((roles) => roles.length))).toEqual([heroes]);
  expect(deals.filter((roles) => count(roles, (role) => role === 'spy') > 1)).toEqual([]);
  for (const seat of [NO_SPY, ...range(heroes)]) {
    const share = count(deals, (roles) => roles.indexOf('spy') === seat) / DEALS;
    expect(Math.abs(share - 1 / (heroes + 1)), `seat ${seat}`).toBeLessThan(0.03);
  }
});

test('V-72 the seed decides the roles, and each hero is told their own', () => {
  const told = (seed) => {
    const game = TestGame.start(2, { spy: true }, `deal ${seed}`);
    const roles = [A, B].map((seat) => game.seenBy(seat).view.secrets.role);
    expect(roles).toEqual(game.vault.roles);
    return roles.join();
  };
  const deals = range(20).map(told);
  expect(distinct(deals).sort()).toEqual(['loyal,loyal', 'loyal,spy', 'spy,loyal']);
  expect(range(20).map(told)).toEqual(deals);
});

test('V-72 the roles have a random stream of their own, so the rest of a deal is the same', () => {
  const [plain, spy] = [false, true].map((on) => TestGame.start(3, { spy: on }));
  expect(spy.board).toEqual({ ...plain.board, spyMode: true, heroCombat: true });
  expect({ ...spy.vault, roles: [] }).toEqual(plain.vault);
  for (const seed of ['one', 'two', 'three', 'four']) {
    expect(TestGame.start(4, { spy: true }, seed).vault.roles).toEqual(
      dealRoles(4, openStream(seedFrom(seed), 'roles', {})),
    );
  }
});

test('V-72 a spy game needs two heroes or more', () => {
  expect(() => TestGame.start(1, { spy: true })).toThrow('spyNeedsCompany');
  expect(TestGame.start(2, { spy: true }).board.spyMode).toBe(true);
  const random = openStream(seedFrom('options'), 'options', {});
  const drawn = (heroes) => distinct(range(30).map(() => virus.randomOptions(heroes, random).spy));
  expect([drawn(1), drawn(2).sort()]).toEqual([[false], [false, true]]);
});

test('V-72 a co-op game has no roles, even at its end', () => {
  const game = afterClock('[A B]', { turn: 9 });
  expect(game.seenBy(A).view).toEqual({ seat: A });
  expect([game.board.phase, game.hero(A).role]).toEqual(['ended', undefined]);
});

test('V-72 roles stay secret through a death and an escape, and are shown at the end', () => {
  const deals = [
    ['loyal', 'loyal', 'loyal'],
    ['loyal', 'spy', 'loyal'],
    ['loyal', 'loyal', 'spy'],
  ];
  const games = deals.map((roles) =>
    scenario('[start A B C]-[gas]', { roles, C: { wounds: 7 }, board: { wayOpen: true } })
      .send(B, 'leave')
      .move(C, 'east')
      .nextClock(),
  );
  const [noSpy, ...others] = games;
  expect(noSpy.board.heroes.map(({ status }) => status)).toEqual(['inside', 'left', 'dead']);
  for (const viewer of [A, undefined]) {
    for (const other of others) expect(other.seenBy(viewer)).toEqual(noSpy.seenBy(viewer));
  }
  const shown = games.map((game) => game.send(A, 'leave').board.heroes.map(({ role }) => role));
  expect(shown).toEqual(deals);
});

test('V-46 V-72 heroes may fight each other in a spy game, whatever the host has set', () => {
  const attack = { type: 'attackHero', target: B, loadout: { cube: 1 } };
  expect(spyGame('[A B]', { heroCombat: false }).refusal(A, attack)).toBeUndefined();
});

const TIES = [
  ['tie', '[A]-[zombie]-[B]'],
  ['victim', '[A B]3[verduko]'],
];
const tied = (map, spy) => range(12).map((seed) => afterClock(map, { spy, seed: `tie ${seed}` }));

test.each(TIES)('V-72 the suggested %s is random in a spy game, and in no other', (kind, map) => {
  const suggestions = (spy) => {
    const prompts = tied(map, spy).map((game) => game.prompt(A));
    expect(distinct(prompts.map((prompt) => prompt.kind))).toEqual([kind]);
    return distinct(prompts.map(({ suggested }) => suggested)).sort();
  };
  expect(suggestions(true)).toEqual([0, 1]);
  expect(suggestions(false)).toHaveLength(1);
});

test.each(TIES)('V-72 nobody else can tell if the suggested %s was overridden', (_, map) => {
  const game = afterClock(map, { spy: true });
  const games = [0, 1].map((suggested) =>
    game.copy().arrange(({ vault }) => {
      vault.prompts[0].suggested = suggested;
    }),
  );
  const expectAlike = ([one, other]) => {
    for (const viewer of [B, undefined]) expect(one.seenBy(viewer)).toEqual(other.seenBy(viewer));
  };
  expectAlike(games);
  expectAlike(games.map((one) => one.answer(A, game.prompt(A).options[0])));
});
