import { expect, test } from 'vitest';
import { bestPlayerOf } from '#shared/games/virus/turn/victory.ts';
import { A, B, C, scenario } from '../support/scenario.ts';
import { INFECTED } from '../support/variants.ts';

const atTheDoor = (settings) =>
  scenario('[start A B C antidote]', { bestPlayer: true, board: { wayOpen: true }, ...settings });

/** The last turn, in which one hero takes the antidote and these leave, in this order. */
function played(carrier, leavers, settings) {
  const game = atTheDoor({ turn: 9, ...settings }).send(carrier, 'takeAntidote');
  for (const seat of leavers) game.send(seat, 'leave');
  return game.playTo('ended');
}
const best = (...terms) => bestPlayerOf(played(...terms).board);

test('VV-4 a hero who alone left, with the antidote, is the winner, infected or not', () => {
  expect([best(B, [B]), best(B, [B], { B: INFECTED })]).toEqual([B, B]);
});

test('VV-4 of several who left, the last wins', () => {
  expect([best(A, [A, C, B]), best(A, [B, A, C]), best(A, [C, B, A])]).toEqual([B, C, A]);
});

test('VV-4 the infected who lack the antidote are out, but not one who has it', () => {
  expect(best(A, [A, B, C], { C: INFECTED })).toBe(B);
  expect(best(A, [A, B, C], { B: INFECTED, C: INFECTED })).toBe(A);
  expect(best(C, [A, B, C], { C: INFECTED })).toBe(C);
});

test('VV-4 there is none without a team win, or without the variant', () => {
  expect(best(A, [B, C])).toBeUndefined();
  expect(best(A, [A, B], { bestPlayer: false })).toBeUndefined();
});

test('VV-4 play goes on once the antidote is out, until V-77', () => {
  const carriedOut = (settings) =>
    atTheDoor(settings).send(A, 'takeAntidote').send(A, 'leave').endClock();
  expect(carriedOut({ bestPlayer: false }).teamWon).toBe(true);
  const game = carriedOut().nextClock().send(C, 'leave').nextClock().send(B, 'leave');
  expect([game.board.turn, game.teamWon]).toEqual([3, true]);
  expect(bestPlayerOf(game.board)).toBe(B);
});

test('VV-4 V-46 heroes may attack each other', () => {
  const attack = { type: 'attackHero', target: B, loadout: { cube: 1 } };
  expect(atTheDoor().refusal(A, attack)).toBeUndefined();
  expect(atTheDoor({ bestPlayer: false }).refusal(A, attack)).toBe('heroCombatOff');
});

test('VV-4 with Spy, the spy’s win comes first, and a beaten spy is never the best', () => {
  const roles = ['loyal', 'loyal', 'spy'];
  const stolen = played(C, [C], { roles });
  expect(stolen.facts('ended')).toMatchObject([{ winner: 'spy' }]);
  expect(bestPlayerOf(stolen.board)).toBeUndefined();
  expect([best(A, [A, B, C], { roles }), best(C, [A, C], { roles })]).toEqual([B, A]);
});
