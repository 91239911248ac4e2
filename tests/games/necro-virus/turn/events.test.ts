import { expect, test } from 'vitest';
import { distance } from '#shared/games/necro-virus/map/town.ts';
import { position } from '../support/game.ts';

test('NV-10 an empty deck is rebuilt from its discards', () => {
  const game = position({ hans: 'A1' }).arrange(({ vault }) => {
    vault.events = { cards: [], discards: ['renew'] };
  });
  expect(game.toZombies().board).toMatchObject({ round: 2, event: 'renew' });
});

test('NV-11 vector 14: only the button’s holder rolls for infection', () => {
  const next = (seat, ...dice) =>
    position({ hans: 'I9', tina: `A1 bitten ${seat}` }).toZombies(...dice).tina;
  expect([next(1, 10), next(1, 11)?.bitten, next(0)?.bitten]).toEqual([undefined, true, true]);
});

test('NV-12 vector 22: one who turns in a room leaves a prone zombie on its doorstep', () => {
  const game = position({ map: '/.Bd', hans: 'I9', tina: 'B2 bitten 1' }).toZombies(1);
  expect([game.where('z1'), game.figure('z1').prone, game.board.mover]).toEqual(['C2', true, 0]);
  expect(game.toZombies().figure('z1').prone).toBe(false);
  expect(position({ tina: 'A1 bitten 1' }).toZombies(1).board.ending.cause).toBe('wipedOut');
});

test('NV-13 cargo lands on empty clear road, two at most', () => {
  const game = position({ hans: 'A1' })
    .withEvent('supplies')
    .withEvent('supplies')
    .withEvent('supplies');
  expect(new Set([0, ...game.board.cargo.map(({ tile }) => tile)]).size).toBe(3);
});

test('NV-14 vector 12: a shortfall starves one Survivor, and a lone one eats nothing', () => {
  const game = position({
    hans: 'A1',
    tina: 'A2',
    amara: 'A3',
    boris: 'A4',
    dev: 'I9 1',
    depot: { rations: 1 },
    asked: ['rations'],
  })
    .withEvent('rations')
    .answer({ figures: ['tina'] });
  expect([game.board.survivors.length, game.tina, game.board.zombies]).toEqual([4, undefined, []]);
  expect(game.board.players.map(({ depot }) => depot.rations)).toEqual([0, 1]);
});

test('NV-15 NV-16 Renew refills empty pockets, and Reset swaps a full one', () => {
  const game = position({ map: '/.Bd/.Bd', hans: 'B2', cards: ['hidden'], asked: ['reset'] })
    .act('scrounge')
    .withEvent('reset');
  expect(game.refusal({ type: 'answer', tile: 'C2', resources: ['fuel', 'fuel'] })).toBe(
    'wrongAnswer',
  );
  game
    .answer({ tile: 'C3', resources: ['ammo', 'ammo'] })
    .answer({ tile: 'C3', resources: ['fuel', 'fuel'] })
    .withEvent('renew');
  expect(game.board.pockets.map(({ chits }) => chits)).toEqual([
    ['ammo', 'rations'],
    ['fuel', 'fuel'],
  ]);
});

test('NV-17 each player places on free open tiles, by default near their prey', () => {
  const game = position({ hans: 'A1', tina: 'I9 1', asked: ['placing'] }).withEvent('zombies');
  expect([game.board.prompt.seat, game.refusal({ type: 'answer', tile: 'A1' })]).toEqual([
    1,
    'wrongAnswer',
  ]);
  const { town, zombies } = game.send('accept').send('accept').board;
  expect(zombies.map(({ tile }) => distance(town, tile, 0) <= 3)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('NV-18 vector 28: a crowd spreads to free tiles, and the rest stay', () => {
  const game = position({ map: '.x/x.', hans: 'A1', zombies: 'A1 A1 A1' }).withEvent('wander');
  expect(['z1', 'z2', 'z3'].map((id) => game.where(id))).toEqual(['B2', 'A1', 'A1']);
});
