import { expect, test } from 'vitest';
import { finalAttackOn, roundOf } from '#shared/games/virus/combat/combat.ts';
import {
  bestForFlight,
  pricesOfEntering,
  pricesOfLeaving,
  pricesOfOutcome,
  tollOf,
} from '#shared/games/virus/combat/entry-costs.ts';
import { heroAfterThrow } from '#shared/games/virus/combat/throws.ts';
import { A, B, scenario } from '../support/scenario.ts';

function foretold(game, outcome, flees = false) {
  const round = roundOf(game.board, A);
  const prices = pricesOfOutcome(game.board, round, { kills: [], dodges: [], ...outcome }, flees);
  return tollOf(heroAfterThrow(game.hero(A), round), prices).wounds;
}

test('fleeing into a laser is priced with each shield counted once', () => {
  const game = scenario('[A zombie]-[laser]', { A: { shield: 1 } });
  const prices = [
    ...pricesOfLeaving(game.board, game.hero(A)),
    ...pricesOfEntering(game.board, game.hero(A), '2,1'),
  ];
  expect(tollOf(game.hero(A), prices)).toEqual({ wounds: 2, shields: 1 });
  expect(game.move(A, 'east').wounds(A)).toHaveLength(2);
});

test('killing a Boss that bursts is priced with the burst', () => {
  const game = scenario('[A boss:bursting]').fight(A, { cube: 3, bullet: 3 });
  const outcome = { kills: game.ids('boss') };
  expect(foretold(game, outcome)).toBe(1);
  expect(game.spend(A, outcome).wounds(A)).toEqual(['bossPower']);
});

test('an outcome is priced with the shields that the throw brings back', () => {
  const game = scenario('[A blooder]', { A: { shield: 2 } }).fight(A, { cube: 1, shield: 2 });
  expect(foretold(game, {})).toBe(1);
  expect(game.spend(A).wounds(A)).toHaveLength(1);
});

test('the cheapest flight dodges the worst creature, and costs what was foretold', () => {
  const game = scenario('[A zombie blooder]-[ ]').fight(A, { cube: 1, bullet: 1 });
  const outcome = bestForFlight(game.board, game.hero(A), roundOf(game.board, A));
  expect([outcome.dodges, foretold(game, outcome, true)]).toEqual([game.ids('blooder'), 2]);
  expect(game.spend(A, { ...outcome, flee: game.step(A, 'east') }).wounds(A)).toHaveLength(2);
});

test('after a joint throw both heroes are told their half of the final attack', () => {
  const game = scenario('[A B blooder]')
    .throw(A, { type: 'fight', loadout: { cube: 1, bullet: 1 }, joint: true })
    .throw(B, { type: 'joinFight', loadout: { cube: 1, bullet: 1 } });
  game.spend(A, { dodges: game.ids('blooder') });
  expect(game.board.heroes.map((hero) => finalAttackOn(game.board, hero).damage)).toEqual([1, 1]);
});
