import { expect, test } from 'vitest';

import { position } from '../support/game.ts';

const CARRIER = { hans: 'A1 detected', vehicles: { carrier: 'A1' }, depot: { fuel: 3 } };
const driving = (layout, path, ...dice) =>
  position({ ...CARRIER, ...layout })
    .roll(...dice)
    .act('drive', { path });

test('NV-41 a rider is detected, and out of reach of zombies and rivals', () => {
  const game = position({ ...CARRIER, tina: 'B1 1', zombies: 'B2', depot: { ammo: 4 } }).send(
    'endTurn',
  );
  expect(game.actRefusal('attack', { weapon: 0, target: 'hans' }, 'tina')).toBe('shielded');
  expect([game.toZombies().where('z1'), game.hans.detected]).toEqual(['B2', true]);
});

test('NV-42 boarding takes 4, and a vehicle that is empty or one’s own', () => {
  const game = position({
    hans: 'B2',
    tina: 'B2',
    amara: 'C1 1',
    vehicles: { car: 'A1', van: 'C1' },
  });
  expect(game.actRefusal('board', { tile: 'C1' })).toBe('crewed');
  game.act('board', { tile: 'A1' }).act('board', { tile: 'A1' }, 'tina');
  expect([game.hans, game.tina]).toMatchObject([
    { tile: 0, detected: true },
    { tile: 0, points: 0 },
  ]);
  const felled = position({ hans: 'B2 detected', zombies: 'B2', vehicles: { car: 'A1' } })
    .roll(14)
    .act('board', { tile: 'A1' });
  expect([felled.where('hans'), felled.hans.points]).toEqual(['B2', 0]);
});

test('NV-43 NV-49 a zombie inside halts the vehicle, until a rider kills it', () => {
  const game = position({
    ...CARRIER,
    tina: 'A1 detected',
    zombies: 'A1 C1',
    depot: { fuel: 3, munitions: 4, ammo: 4 },
  });
  expect(game.actRefusal('drive', { path: ['A2'] })).toBe('infested');
  expect(game.actRefusal('attack', { weapon: 0, target: 'z2' })).toBe('insideOnly');
  game.roll(20).attack(1);
  expect(game.actRefusal('attack', { weapon: 0, mounted: true, target: 'z2' })).toBe('otherRole');
  expect(game.actRefusal('drive', { path: ['A2'] }, 'tina')).toBeUndefined();
});

test('NV-44 a rider gets out detected, and a room only from its doorstep', () => {
  const game = position({ ...CARRIER, map: 'dB/.B/.d' });
  expect(game.actRefusal('debark', { tile: 'B2' })).toBe('noWay');
  expect(game.act('debark', { tile: 'B1' }).act('rest').hans).toMatchObject({
    tile: 1,
    detected: true,
  });
});

test('NV-45 a Drive is paid for once, and goes 8 tiles in all', () => {
  const game = driving({ map: '/B/d', tina: 'A1 detected' }, ['B1', 'C1', 'D1']);
  expect([game.where('tina'), game.depot.fuel, game.tina.points]).toEqual(['D1', 1, 4]);
  expect(game.actRefusal('drive', { path: ['D2', 'D3', 'D4', 'D5', 'D6', 'D7'] })).toBe('tooFar');
  expect(game.actRefusal('drive', { path: ['C2', 'B2', 'A2'] })).toBe('noRoad');
  expect(game.act('drive', { path: ['D2'] }).actRefusal('drive', { path: ['D3'] }, 'tina')).toBe(
    'hasDriven',
  );
  expect(position({ ...CARRIER, depot: { fuel: 1 } }).actRefusal('drive', { path: ['A2'] })).toBe(
    'noFuel',
  );
});

test.each([
  [7, 3, true, 1, 0],
  [8, 3, false, 0, 7],
  [18, 2, false, 0, 0],
  [19, 3, false, 1, 7],
])('NV-46 vector 3: obstructed road on %i with %i Fuel', (die, fuel, wrecked, left, tiles) => {
  const { board, depot } = driving({ map: '.x', depot: { fuel } }, ['B1', 'C1'], die);
  expect([
    board.vehicles[0].wrecked,
    board.vehicles[0].tile,
    depot.fuel,
    board.activation.driving,
  ]).toEqual([wrecked, 1, left, tiles]);
});

test('NV-47 vector 4: each figure that is rammed dies, or is thrown prone', () => {
  const game = driving({ map: '..x', zombies: 'B1 B1' }, ['B1'], 10, 11);
  expect(game.refusal({ type: 'answer', tile: 'C1' })).toBe('wrongAnswer');
  game.answer({ tile: 'A1' });
  expect([game.board.zombies, game.board.players[0].kills]).toEqual([
    [{ id: 'z2', tile: 0, prone: true }],
    1,
  ]);
  expect(driving({ tina: 'B1' }, ['B1'], 3).tina).toBeUndefined();
});

test('NV-48 vector 29: the driver and each gun need a rider of their own', () => {
  const tank = {
    hans: 'A1 detected',
    tina: 'A1 detected',
    amara: 'A1 detected',
    vehicles: { tank: 'A1' },
    zombies: 'E1',
    depot: { fuel: 3, munitions: 5 },
  };
  const gun = (weapon) => ({ weapon, mounted: true, target: 'z1' });
  const game = position(tank)
    .act('drive', { path: ['B1'] })
    .roll(2)
    .act('attack', gun(0), 'tina');
  expect([
    game.actRefusal('attack', gun(0), 'amara'),
    game.roll(1).act('attack', gun(1), 'amara').depot,
  ]).toMatchObject(['hasFired', { fuel: 0, munitions: 0 }]);
  const gunner = position({ ...tank, zombies: 'E1 E1' })
    .roll(20)
    .act('attack', gun(0));
  expect([
    gunner.actRefusal('drive', { path: ['B1'] }),
    gunner.actRefusal('attack', { ...gun(1), target: 'z2' }),
  ]).toEqual(['otherRole', 'otherRole']);
});
