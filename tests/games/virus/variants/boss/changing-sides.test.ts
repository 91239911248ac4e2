import { expect, test } from 'vitest';
import { A, B, bossWith, C, scenario } from '../../support/scenario.ts';
import { DYING, moveBoss, toClosingGo, winners } from '../../support/variants.ts';

const ROW = '[A]-[gas]-[ ]-[B] [red cubeB]';

/** A dies infected in the second room, and is asked in the slow phase. */
const risen = (map, settings) =>
  scenario(map, { A: DYING, wounds: ['infected'], bosses: ['herding'], ...settings })
    .move(A, 'east')
    .endClock();
const turned = (...terms) => risen(...terms).answer(A, { changes: true });

test('VV-9 V-49 in any game a hero who rises may change sides, or leave the Boss to the server', () => {
  const game = risen(ROW);
  expect(game.awaited).toEqual([[A, 'changeSides']]);
  game.answer(A).expectMap('[ ]-[ ]-[boss]-[B] [ ]');
  expect([game.board.bossPlayers, game.awaited]).toEqual([[], [[B, 'breed']]]);
});

test('VV-9 they become a Boss player with that one Boss and its card, and move it in that turn', () => {
  const game = turned(ROW);
  expect(game.board.creatures.c1).toMatchObject({ owner: A, card: bossWith('herding') });
  expect([game.seenBy(A).view.hand, game.refusal(A, 'uncrown')]).toEqual([[], 'risenStays']);
  expect(toClosingGo(game).board.creatures.c1.cell).toBe('2,1');
  expect(game.send(A, moveBoss('1,1')).board.creatures.c1.cell).toBe('1,1');
});

test('VV-9 they make the creatures’ choices only if there is no other Boss player', () => {
  expect(turned(ROW).playTo('breed').awaited).toEqual([[A, 'breed']]);
  const joined = turned(ROW, { hands: [['swift']] });
  expect(joined.playTo('breed').awaited).toEqual([[C, 'breed']]);
});

test('VV-9 VV-12 from then on damage stays, and they draw a card when their Boss dies', () => {
  const game = turned('[A]-[gas]-[B]', { bosses: ['herding', 'swift'] }).nextClock();
  game
    .move(B, 'west')
    .fight(B, { cube: 3, bullet: 3 })
    .spend(B)
    .expectMap('[ ]-[B boss 3hurt]-[ ]');
  game.fight(B, { cube: 1, bullet: 3 }).spend(B, { kills: ['c1'] });
  expect(game.seenBy(A).view.hand).toEqual([bossWith('swift')]);
});

test.each([
  [true, true, [B]],
  [true, false, [A]],
  [false, true, [A, B]],
  [false, false, []],
])('VV-9 VV-6 changing sides %s, and the antidote out %s: %j win', (changes, escapes, seats) => {
  const game = risen('[start B antidote] [A]-[gas]', { board: { wayOpen: true } });
  game.answer(A, { changes }).nextClock();
  if (escapes) game.send(B, 'takeAntidote');
  expect(winners(game.send(B, 'leave'))).toEqual(seats);
});
