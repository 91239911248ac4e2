import { expect, test } from 'vitest';
import { isInCombat } from '#shared/games/virus/combat/combat.ts';
import { repeat } from '#shared/lists.ts';
import { A, afterClock, B, scenario } from '../support/scenario.ts';

const spend = (outcome) => ({ type: 'spend', kills: [], dodges: [], ...outcome });
const scoring = (bullet) => ({ cube: 1, bullet });

test('V-33 entering a room with creatures starts a combat, but does no harm by itself', () => {
  const game = scenario('[A]-[2blooder]');
  expect(isInCombat(game.board, game.hero(A))).toBe(false);
  game.move(A, 'east').wait(39_000);
  expect(isInCombat(game.board, game.hero(A))).toBe(true);
  expect(game.wounds(A)).toEqual([]);
});

test('V-33 a hero with no creature assigned is not in combat, and walks out unharmed', () => {
  const game = scenario('[red A B zombie]-[ ]').send(B, 'search').move(B, 'east');
  expect(game.wounds(B)).toEqual([]);
});

test.each([
  ['zombie', 2, 1, 1],
  ['dog', 1, 1, 1],
  ['tricker', 1, 2, 1],
  ['blooder', 1, 1, 2],
  ['desu', 2, 2, 2],
  ['mutant', 2, 2, 2],
  ['verduko', 2, 2, 2],
  ['executioner', 2, 2, 2],
])(
  'V-37 V-39 a %s has %i hit points, dodge cost %i and damage %i',
  (figure, hitPoints, dodge, damage) => {
    const thrown = (successes) => scenario(`[A ${figure}]`).fight(A, scoring(successes));
    const ids = ['c1'];
    expect(thrown(hitPoints * 3 - 1).refusal(A, spend({ kills: ids }))).toBe('notEnoughSuccesses');
    expect(thrown(dodge - 1).refusal(A, spend({ dodges: ids }))).toBe('notEnoughSuccesses');
    const killed = thrown(hitPoints * 3)
      .spend(A, { kills: ids })
      .expectMap('[A]');
    expect(killed.wounds(A)).toEqual([]);
    expect(killed.board.pool[figure]).toBe(thrown(0).board.pool[figure] + 1);
    expect(thrown(dodge).spend(A, { dodges: ids }).wounds(A)).toEqual([]);
    expect(thrown(0).spend(A).hero(A).wounds).toMatchObject(
      repeat({ cause: 'counterAttack', faceUp: false }, damage),
    );
  },
);

test('vector 12, V-37 with 4 successes against 3 dogs, kill one and dodge one, or dodge all', () => {
  const thrown = () => scenario('[A 3dog]').fight(A, { cube: 2, bullet: 2 });
  const [first, second, third] = thrown().ids('dog');
  const killing = thrown()
    .spend(A, { kills: [first], dodges: [second] })
    .expectMap('[A 2dog]');
  expect(killing.wounds(A)).toEqual(['counterAttack']);
  expect(
    thrown()
      .spend(A, { dodges: [first, second, third] })
      .wounds(A),
  ).toEqual([]);
  expect(thrown().refusal(A, spend({ kills: [first], dodges: [second, third] }))).toBe(
    'notEnoughSuccesses',
  );
});

test('V-37 V-34 there may be any number of rounds, but nothing carries over between them', () => {
  const game = scenario('[A zombie]');
  const zombie = game.ids('zombie');
  game.fight(A, scoring(4)).spend(A, { dodges: zombie });
  expect(game.refusal(A, spend({ kills: zombie }))).toBe('noThrow');
  expect(game.fight(A, scoring(5)).refusal(A, spend({ kills: zombie }))).toBe('notEnoughSuccesses');
  expect(game.spend(A).wounds(A)).toEqual(['counterAttack']);
});

test('V-37 successes are spent once on each creature, and only on those fought', () => {
  const game = scenario('[A dog]-[dog]').fight(A, scoring(9));
  const [here, there] = game.ids('dog');
  expect(game.refusal(A, spend({ kills: [there] }))).toBe('badTarget');
  expect(game.refusal(A, spend({ kills: [here, here] }))).toBe('badTarget');
});

test('V-40 a shield cancels 1 damage and returns to the shop, unless the order is off', () => {
  const game = scenario('[A blooder]', { A: { shield: 3 } });
  const { shop } = game.board;
  game.fight(A, scoring(0)).spend(A);
  expect(game.hero(A)).toMatchObject({ stock: { shield: 1 }, wounds: [] });
  expect(game.board.shop.shield).toBe(shop.shield + 2);
  game.send(A, { type: 'setOrders', spendShields: false, acceptCreatures: false }).endClock();
  expect([game.hero(A).stock.shield, game.wounds(A).length]).toEqual([1, 2]);
});

test.each(['[A dog]', '[A armed]', '[A laser]', '[A]-[ ]-[verduko]'])(
  'V-40 a shield cancels the damage in %s',
  (map) => {
    expect(afterClock(map).wounds(A)).toHaveLength(1);
    expect(afterClock(map, { A: { shield: 1 } }).hero(A)).toMatchObject({
      stock: { shield: 0 },
      wounds: [],
    });
  },
);

test('V-41 V-33 when the clock has ended every creature in combat attacks, dodged or not', () => {
  const game = scenario('[A dog blooder]').fight(A, scoring(2));
  game.spend(A, { dodges: ['c1', 'c2'] }).endClock();
  expect(game.hero(A).wounds).toMatchObject(repeat({ cause: 'finalAttack', faceUp: false }, 3));
});

test('V-41 a creature whose foe dies of the final attack does not strike another', () => {
  const game = afterClock('[A B 2dog]', { A: { wounds: 7 } });
  expect([game.hero(A).status, game.wounds(B)]).toEqual(['dead', ['finalAttack']]);
});

test('V-42 in flight each creature attacks, and one more face-down wound follows', () => {
  const game = scenario('[A dog blooder]-[ ]').move(A, 'east').expectMap('[dog blooder]-[A]');
  expect(game.wounds(A)).toEqual([...repeat('partingAttack', 3), 'flight']);
  expect(game.hero(A).wounds.filter(({ faceUp }) => faceUp)).toEqual([]);
});

test('vector 13, V-42 fleeing 2 damage with 2 shields costs both and one wound', () => {
  const game = scenario('[A blooder]-[ ]', { A: { shield: 2 } }).move(A, 'east');
  expect([game.hero(A).stock.shield, game.wounds(A)]).toEqual([0, ['flight']]);
  const spare = scenario('[A blooder]-[ ]', { A: { shield: 3 } }).move(A, 'east');
  expect([spare.hero(A).stock.shield, spare.wounds(A)]).toEqual([1, ['flight']]);
});

test('V-42 a hero may flee by exploring', () => {
  const game = scenario('[A dog]-').explore(A, 'east').expectMap('[dog]-[A]');
  expect(game.wounds(A)).toEqual(['partingAttack', 'flight']);
});

test('V-42 fleeing as part of an outcome replaces the counter-attack, and needs its cube', () => {
  const game = scenario('[A dog blooder]-[ ]').fight(A, scoring(1));
  game.spend(A, { dodges: game.ids('blooder'), flee: game.step(A, 'east') });
  game.expectMap('[dog blooder cube]-[A cube]');
  expect(game.wounds(A)).toEqual(['partingAttack', 'flight']);

  const spent = scenario('[A dog]-[ ]').fight(A, { cube: 10 });
  expect(spent.refusal(A, spend({ flee: spent.step(A, 'east') }))).toBe('notEnoughCubes');
});

test('V-42 dodges and a positive explosive hold until the next throw, move or clock', () => {
  const covered = () =>
    scenario('[A dog]-[ ]', { A: { explosive: 1 } })
      .fight(A, { cube: 1, bullet: 1, explosive: 1 })
      .spend(A, { dodges: ['c1'] });
  const flight = (game) => game.move(A, 'east').wounds(A).slice(-2);
  expect(flight(covered().wait(20_000))).toEqual([]);
  const price = ['partingAttack', 'flight'];
  expect(flight(covered().fight(A, scoring(0)).spend(A))).toEqual(price);
  expect(flight(covered().move(A, 'east', 'west'))).toEqual(price);
  expect(flight(covered().nextClock())).toEqual(price);
});
