import { expect, test } from 'vitest';

import { position } from '../support/game.ts';

const inRoom = (cards, layout = {}, who = 'hans') =>
  position({ map: '/.Bd', [who]: 'B2', cards, ...layout }).act('scrounge', {}, who);
const onCargo = (cards, layout = {}) =>
  position({ hans: 'B2', cargo: ['B2'], cards, ...layout }).act('scrounge');

test('NV-50 it takes all 4 points and a full pocket, which Keep Searching leaves', () => {
  expect(position({ map: '/.Bd', hans: 'C2' }).move('B2').actRefusal('scrounge')).toBe(
    'tooFewPoints',
  );
  const game = inRoom(['keepSearching', 'hidden'], { tina: 'B2', amara: 'B2' });
  expect(game.depot.ammo).toBe(0);
  expect(game.act('scrounge', {}, 'tina').actRefusal('scrounge', {}, 'amara')).toBe('nothingHere');
  expect(game.state.vault.scrounge.discards).toEqual(['keepSearching', 'hidden']);
});

test('NV-51 vector 2: Supplies multiply a pocket, and on cargo are a free choice', () => {
  const game = inRoom(['supplies3']);
  expect([game.depot.ammo, game.depot.rations, game.board.pockets[0].chits]).toEqual([4, 4, []]);
  const cargo = onCargo(['supplies2']);
  expect(cargo.refusal({ type: 'answer', resources: ['fuel'] })).toBe('wrongAnswer');
  expect([cargo.answer({ resources: ['fuel', 'ammo'] }).depot, cargo.board.cargo]).toMatchObject([
    { fuel: 1, ammo: 1 },
    [],
  ]);
});

test('NV-51 a Discovery in a room is a recruit, who may be sent away, and none past four', () => {
  const game = inRoom(['discovery']);
  expect(game.copy().answer({ yes: true }).tina).toMatchObject({
    seat: 0,
    points: 0,
    done: true,
    detected: false,
  });
  expect([game.answer({ yes: false }).state.vault.survivors.length, game.depot.ammo]).toEqual([
    23, 1,
  ]);
  expect(
    inRoom(['discovery'], { tina: 'A5', amara: 'A6', boris: 'A7' }).board.prompt,
  ).toBeUndefined();
});

test('NV-51 a Discovery on cargo is a vehicle, with one’s own aboard and others moved unhurt', () => {
  const game = onCargo(['discovery'], { tina: 'B2', zombies: 'B2' }).answer({ tile: 'A1' });
  expect([
    game.board.vehicles[0].card.name,
    game.depot.fuel,
    game.tina.points,
    game.tina.detected,
  ]).toEqual(['carrier', 8, 0, true]);
  expect(game.figure('z1')).toEqual({ id: 'z1', tile: 0, prone: false });
});

test('NV-51 Hidden clears everyone there, and spares the closing roll', () => {
  const game = onCargo(['hidden'], { hans: 'B2 detected', tina: 'B2 detected 1' }).act('rest');
  expect([game.hans.detected, game.tina.detected]).toEqual([false, false]);
});

test('NV-52 vector 24: a Jackpot pays the pocket once, and a skill doubles all of it', () => {
  const game = position({
    map: '/.Bd',
    tina: 'B2',
    cards: ['jackpot', 'supplies2', 'keepSearching'],
  }).arrange(({ board }) => {
    board.pockets[0].chits = ['fuel', 'ammo'];
  });
  expect([game.act('scrounge', {}, 'tina').depot, game.board.pockets[0].chits]).toMatchObject([
    { fuel: 6, ammo: 3 },
    [],
  ]);
});

test.each([
  ['zombie', 'hidden'],
  ['hidden', 'zombie'],
])('vector 25: a Jackpot of %s and %s', (...cards) => {
  const game = inRoom(['jackpot', ...cards], { tina: 'B2' });
  expect([
    game.board.zombies.map(({ prone }) => prone),
    game.hans.detected,
    game.tina.detected,
    game.depot.ammo,
  ]).toEqual([[true], true, true, 1]);
});

test('NV-52 after a vehicle, a second is 3 resources, and zombies appear beside it', () => {
  expect(onCargo(['jackpot', 'discovery', 'discovery']).board.prompt).toMatchObject({
    kind: 'supplies',
    count: 3,
  });
  const game = onCargo(['jackpot', 'discovery', 'zombies']);
  expect([game.where('z1'), game.where('z2')]).toEqual(['A1', 'B1']);
});
