import { expect, test } from 'vitest';

import { position } from '../support/game.ts';

test('NV-54 vector 5: a zombie senses within 3, through anything', () => {
  const after = (zombies) =>
    position({ map: '.B/.d', hans: 'A1 detected', zombies }).toZombies().where('z1');
  expect([after('D1'), after('E1')]).toEqual(['C1', 'E1']);
});

test('NV-10 NV-53 vector 13: the button passes between the Survivors and the zombies', () => {
  const layout = {
    seats: 3,
    hans: 'A1 detected',
    tina: 'I1 detected 1',
    amara: 'A9 detected 2',
    zombies: 'C1 G1 C9',
  };
  const game = position(layout)
    .roll(1)
    .send('endTurn')
    .roll(1)
    .send('endTurn')
    .roll(1)
    .send('endTurn');
  expect(game.told('hordeBegan').map(({ seat }) => seat)).toEqual([1, 2, 0]);
  expect(game.told('moved').map(({ figure }) => figure)).toEqual(['z1', 'z2', 'z3']);
  expect(game.board).toMatchObject({ round: 2, button: 1, mover: 1 });
});

test('vector 26: a zombie between two players goes to the first controller, once', () => {
  const game = position({
    seats: 3,
    hans: 'A1 detected',
    tina: 'E1 detected 1',
    zombies: 'C1',
    board: { button: 1 },
  }).toZombies();
  expect([game.where('z1'), game.told('hordeBegan')]).toEqual([
    'D1',
    [{ type: 'hordeBegan', seat: 2 }],
  ]);
});

test('NV-55 the controller picks among the steps that are nearer, and no others', () => {
  const game = position({ hans: 'A2 detected', zombies: 'C2', asked: ['horde'] }).toZombies();
  const stepping = (tile) => ({ type: 'answer', moves: [{ zombie: 'z1', tile }] });
  expect([
    game.board.prompt.seat,
    game.refusal(stepping('C2')),
    game.refusal(stepping('C1')),
  ]).toEqual([1, 'wrongAnswer', 'wrongAnswer']);
  expect(game.send(stepping('B3')).where('z1')).toBe('B3');
});

test('NV-55 vector 30: a zombie comes up to a mission tile, and no farther', () => {
  const game = position({ map: 'M', hans: 'A1 detected', zombies: 'C1' });
  expect([game.toZombies().where('z1'), game.toZombies().where('z1')]).toEqual(['B1', 'B1']);
});

test('NV-56 vector 23: 1 Material keeps every zombie out for the round', () => {
  const game = position({
    map: '/.Bd',
    hans: 'B2 detected',
    zombies: 'C2 C2',
    depot: { material: 2 },
    asked: ['seal'],
  }).toZombies();
  const [paid, declined] = [
    game.copy().answer({ yes: true }),
    game.roll(1, 1).answer({ yes: false }),
  ];
  expect([paid.where('z1'), paid.where('z2'), paid.depot.material]).toEqual(['C2', 'C2', 1]);
  expect([declined.where('z1'), declined.where('z2'), declined.depot.material]).toEqual([
    'B2',
    'B2',
    2,
  ]);
});

test.each([
  ['', 13, 'miss'],
  ['', 14, 'prone'],
  ['', 17, 'bitten'],
  ['', 20, 'turned'],
  [' bitten', 17, 'turned'],
])('NV-57 vector 10: a Survivor%s, on %i', (status, die, result) => {
  const game = position({ hans: `A1 detected${status}`, tina: 'I9', zombies: 'B1' }).toZombies(die);
  expect(game.told('bit')[0].result).toBe(result);
  expect(game.hans && [game.hans.prone, game.hans.bitten]).toEqual(
    result === 'turned' ? undefined : [result === 'prone', result === 'bitten'],
  );
});

test('NV-57 the controller may pick each victim', () => {
  const game = position({
    hans: 'A1 detected',
    tina: 'A1 detected 1',
    zombies: 'A1',
    asked: ['horde'],
  })
    .toZombies()
    .answer({ yes: true });
  expect(game.roll(14).answer({ figures: ['tina'] }).tina.prone).toBe(true);
});

test('NV-58 vector 27: a zombie that is knocked down rests for the round, and then stands', () => {
  const game = position({ hans: 'A1 detected', zombies: 'A1' }).roll(12).attack(1).toZombies();
  expect([game.told('bit'), game.figure('z1').prone]).toEqual([[], false]);
});

test('NV-64 the automatic horde goes for the bitten, and is never asked about in co-op', () => {
  const layout = {
    seats: 1,
    options: { mission: 'relay' },
    hans: 'A2 detected',
    tina: 'E2 detected bitten',
    zombies: 'C2',
    asked: ['horde'],
  };
  expect(position(layout).toZombies(20).where('z1')).toBe('D1');
});

test('a standing answer that is set in mid-question settles it', () => {
  const game = position({ hans: 'A2 detected', zombies: 'C2', asked: ['horde'] }).toZombies();
  expect(game.send({ type: 'orders', asked: [], seals: true }, 1).board.round).toBe(2);
});
