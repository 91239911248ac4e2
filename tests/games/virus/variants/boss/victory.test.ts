import { expect, test } from 'vitest';
import { A, B, C, D } from '../../support/scenario.ts';
import { bossGame, closingGo, DYING, moveBoss, winners } from '../../support/variants.ts';

const hands = [['dazzling'], ['piercing']];
/** A is the hero, B the Heavy and C the Light. */
const lastStand = (map, settings) => bossGame(map, { hands, A: DYING, ...settings });
const winnersOf = (game, seats = 3) => winners(game.playTo('ended'), seats);

test.each([
  ['final attack', (game) => game.endClock()],
  ['counter-attack', (game) => game.fight(A, { cube: 1 }).spend(A)],
  ['parting attack', (game) => game.move(A, 'east')],
])('VV-6 the player whose Boss kills the last hero by a %s wins alone', (_, kill) => {
  expect(winnersOf(kill(lastStand('[A heavy:herding]-[ ] [light:swift]')))).toEqual([B]);
  expect(winnersOf(kill(lastStand('[A light:herding]-[ ] [heavy:swift]')))).toEqual([C]);
});

test('VV-6 a kill by a Boss’s power is its player’s too', () => {
  expect(winnersOf(lastStand('[A]-[light:spitting]').endClock())).toEqual([C]);
});

test.each([
  ['a minion kills the last hero', '[A dog] [heavy:swift]', {}],
  ['a Boss of nobody’s does', '[A boss:herding] [heavy:swift]', {}],
  ['both Bosses do at once', '[A heavy:swift light:herding]', {}],
  ['time runs out', '[A] [heavy:swift]', { turn: 9 }],
])('VV-6 the Boss players share the win when %s', (_, map, settings) => {
  const game = lastStand(map, settings);
  expect(winnersOf(game)).toEqual([B, C]);
  expect(game.facts('ended')).toMatchObject([{ winner: 'boss' }]);
});

test('VV-6 only the last kill counts, and a dodged Boss has no part in it', () => {
  const first = lastStand('[A heavy:herding] [B]').endClock();
  expect([first.hero(A).status, winnersOf(first, 4)]).toEqual(['dead', [C, D]]);
  const dodged = lastStand('[A heavy:swift dog]').fight(A, { cube: 1, bullet: 2 });
  expect(winnersOf(dodged.spend(A, { dodges: ['c1'] }))).toEqual([B, C]);
});

test('VV-6 a Boss player loses when the heroes win, even after killing the last one inside', () => {
  const game = lastStand('[start B antidote] [A heavy:herding]', { board: { wayOpen: true } });
  expect(winnersOf(game.send(B, 'takeAntidote').send(B, 'leave'), 4)).toEqual([A, B]);
  expect(game.hero(A).status).toBe('dead');
});

test('VV-6 a Boss player loses when the spy wins', () => {
  const settings = { roles: ['loyal', 'spy'], board: { wayOpen: true } };
  const game = lastStand('[start B] [A heavy:herding]', settings).send(B, 'leave');
  expect(winnersOf(game, 4)).toEqual([B]);
});

test('VV-6 a move that ends the game also ends its player’s go', () => {
  const game = closingGo('[A] [child]-[heavy:herding]', { saveTheChild: true });
  game.send(B, moveBoss('2,1'));
  expect(winners(game, 2)).toEqual([B]);
  expect([game.board.phase, game.board.bossPlayers[0].go]).toEqual(['ended', undefined]);
});

test('VV-6 the flight wound is nobody’s kill', () => {
  const game = lastStand('[A heavy:herding]-[ ]', { A: { ...DYING, shield: 2 } });
  expect(winnersOf(game.move(A, 'east'))).toEqual([B, C]);
});
