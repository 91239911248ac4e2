import { expect, test } from 'vitest';
import { blockerBetween } from '#shared/games/necro-virus/map/sight.ts';
import { position } from '../support/game.ts';

const depot = { ammo: 8 };
const resultOf = (game) => game.told('attacked').at(-1).result;

test.each([
  [1, 'jam'],
  [5, 'miss'],
  [6, 'prone'],
  [9, 'kill'],
])('NV-37 vector 6: the M249 at range 1, rolling %i', (die, result) => {
  const game = position({ hans: 'A1', zombies: 'B2', depot }).roll(die).attack(0);
  expect([resultOf(game), game.depot.ammo, game.hans.detected]).toEqual([result, 6, true]);
  expect(game.figure('z1')?.prone).toBe(
    { kill: undefined, prone: true, miss: false, jam: false }[result],
  );
});

test('NV-34 one attack a round, in range, with Ammo, and never on a friend', () => {
  const game = position({
    hans: 'A1',
    tina: 'A1',
    amara: 'A2 1',
    zombies: 'A1 D1',
    depot: { ammo: 1 },
  });
  const refused = (weapon, target, survivor?) =>
    game.actRefusal('attack', { weapon, target }, survivor);
  expect([
    refused(0, 'z1'),
    refused(1, 'z2'),
    refused(1, 'tina'),
    refused(0, 'z2', 'tina'),
    refused(0, 'amara', 'tina'),
  ]).toEqual(['noAmmo', 'outOfRange', 'notARival', 'outOfRange', undefined]);
  game.roll(2).attack(1);
  expect([refused(1, 'z1'), game.hans.detected]).toEqual(['noAttackLeft', false]);
});

test.each([
  ['/.x', 'C3', true],
  ['.x', 'C3', false],
  ['.x/x', 'C3', true],
  ['.x', 'C2', true],
  ['/.x', 'C2', true],
])('NV-35 vector 16: sight on %s to %s', (map, to, isBlocked) => {
  const game = position({ map, hans: 'A1' });
  for (const ends of [
    [0, game.at(to)],
    [game.at(to), 0],
  ])
    expect(blockerBetween(game.board, ...ends) !== undefined).toBe(isBlocked);
});

test('NV-35 a blocked shot is not rolled, but is paid for and heard', () => {
  const game = position({ hans: 'A1', zombies: 'C1', cargo: ['B1'], depot }).attack(0);
  expect([resultOf(game), game.depot.ammo, game.hans.detected]).toEqual(['blocked', 6, true]);
});

test('NV-36 fire goes out of a room, or into one, only by its doorstep', () => {
  const game = position({ map: '/.Bd', hans: 'B2', tina: 'D2', zombies: 'C2 D2 B2', depot });
  const refused = (target, survivor?) => game.actRefusal('attack', { weapon: 0, target }, survivor);
  expect([refused('z1'), refused('z2'), refused('z3', 'tina')]).toEqual([
    undefined,
    'throughWalls',
    'throughWalls',
  ]);
});

test('NV-38 vector 7: aiming adds the scope, and lying prone takes off 3', () => {
  const game = position({ hans: 'A1 prone', zombies: 'C1 A1', depot });
  expect(game.actRefusal('attack', { weapon: 1, target: 'z2', aim: true })).toBe('noScope');
  expect([resultOf(game.roll(7).attack(0, 'z1', { aim: true })), game.hans.points]).toEqual([
    'prone',
    0,
  ]);
});

test('NV-39 vector 20: a gun does not jam at range 0, and a jammed one needs 3 to repair', () => {
  const close = position({ hans: 'A1', zombies: 'A1', depot }).roll(1).attack(0);
  expect([resultOf(close), close.depot.ammo, close.hans.detected]).toEqual(['miss', 6, true]);
  const jammed = position({ hans: 'A1', zombies: 'A1', depot }).arrange(({ board }) =>
    board.survivors[0].jammed.push(0),
  );
  expect(jammed.actRefusal('attack', { weapon: 0, target: 'z1' })).toBe('jammed');
  expect(jammed.act('repair', { weapon: 0 }).hans).toMatchObject({ jammed: [], points: 1 });
});

test('NV-40 vector 8: a natural 20 gives 2 points and another attack', () => {
  const game = position({ hans: 'A1', zombies: 'C1 C1' })
    .roll(20)
    .move('B1', 'C1')
    .roll(20)
    .attack(1);
  expect([
    resultOf(game),
    game.hans.points,
    game.actRefusal('attack', { weapon: 1, target: 'z2' }),
  ]).toEqual(['kill', 2, undefined]);
});

test('vector 19: a natural 20 is still held against the bitten side’s numbers', () => {
  const game = position({ tina: 'A1 bitten prone', zombies: 'C1', depot })
    .roll(20)
    .attack(0, 'z1', {}, 'tina');
  expect([resultOf(game), game.tina.points, game.board.activation.attacks]).toEqual([
    'prone',
    4,
    1,
  ]);
});

test('NV-62 each skill does what it says', () => {
  expect(
    position({ quinn: 'A1', zombies: 'A1', depot })
      .roll(2)
      .attack(0, 'z1', {}, 'quinn')
      .actRefusal('attack', { weapon: 0, target: 'z1' }, 'quinn'),
  ).toBeUndefined();
  expect(
    resultOf(position({ vera: 'A1', zombies: 'C1', depot }).roll(1).attack(0, 'z1', {}, 'vera')),
  ).toBe('miss');
  expect(
    position({ rosa: 'A1', zombies: 'B1' })
      .act('move', { path: ['B1'], sneak: ['B1'] }, 'rosa')
      .figure('rosa').points,
  ).toBe(3);
  expect(
    position({ samuel: 'A1', hans: 'I9', depot: { rations: 1 } }).withEvent('rations').board
      .survivors,
  ).toHaveLength(2);
  expect(
    position({ map: '.x', thandi: 'A1', vehicles: { carrier: 'A1' }, depot: { fuel: 2 } })
      .roll(15)
      .act('drive', { path: ['B1'] }, 'thandi')
      .told('jolted')[0].result,
  ).toBe('fine');
  expect(
    position({ map: '/.Bd', ulrich: 'B2 detected', zombies: 'C2' }).toZombies().where('z1'),
  ).toBe('C2');
  expect(
    position({ priya: 'A1', cargo: ['A1'], cards: ['supplies1'] })
      .act('scrounge', {}, 'priya')
      .answer({ resources: ['material'] }).depot.material,
  ).toBe(2);
});
