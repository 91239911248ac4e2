import { expect, test } from 'vitest';
import { A, scenario } from '../support/scenario.ts';
import { roomsDealt } from '../support/variants.ts';

const jump = (to) => ({ type: 'teleport', to });
const withTeleports = (map) => scenario(map, { teleport: true });

test.each([1, 4])('VV-18 the switch puts 4 in the deck of %i heroes', (heroes) => {
  const dealt = (teleport) =>
    roomsDealt(heroes, { teleport }, ({ symbol }) => symbol === 'teleport');
  expect([dealt(true).length, dealt(false).length]).toEqual([4, 0]);
});

test('VV-18 1 cube moves a hero from one to any other', () => {
  const game = withTeleports('[teleport A] [teleport] [teleport]');
  game.send(A, jump('3,1')).expectMap('[ ] [ ] [A cube]');
  game.send(A, jump('2,1')).expectMap('[ ] [A cube] [cube]');
  expect(game.hero(A).stock.cube).toBe(8);
});

test.each([
  ['to an ordinary room', '[teleport A]-[ ]', '2,1', 'noTeleport'],
  ['from an ordinary room', '[A] [teleport] [teleport]', '2,1', 'noTeleport'],
  ['to the same room', '[teleport A]', '1,1', 'noTeleport'],
  ['into a full room', '[teleport A] [teleport 7dog]', '2,1', 'roomFull'],
])('VV-18 nobody teleports %s', (_, map, to, refusal) => {
  expect(withTeleports(map).refusal(A, jump(to))).toBe(refusal);
});

test('VV-18 V-42 out of a combat it is a flight, which a throw can cover', () => {
  const game = withTeleports('[teleport A dog] [teleport]');
  expect(game.copy().send(A, jump('2,1')).wounds(A)).toEqual(['partingAttack', 'flight']);
  game.fight(A, { cube: 1, bullet: 1 }).spend(A, { dodges: ['c1'], flee: jump('2,1') });
  expect(game.expectMap('[dog] [A]').wounds(A)).toEqual(['flight']);
});

test('VV-18 V-23 arriving sets off explosives', () => {
  const game = withTeleports('[teleport A] [teleport armed]').send(A, jump('2,1'));
  expect(game.wounds(A)).toEqual(['blast']);
});

test('VV-18 creatures neither use them nor sense through them', () => {
  withTeleports('[teleport A cube] [teleport mutant]').endClock().expectMap('[A] [mutant lying]');
});
