import { expect, test } from 'vitest';
import { advice } from '#shared/games/necro-virus/ai/advice.ts';
import { MISSION_IDS, MISSIONS } from '#shared/games/necro-virus/content/missions.ts';
import { position, TestGame } from '../support/game.ts';

const next = (layout) => advice(position(layout).board, 0);

test.each(MISSION_IDS)('bots play %s to its end with legal commands', (mission) => {
  const game = TestGame.start(MISSIONS[mission].players[0], { mission }).playOn();
  expect(game.board.round).toBeGreaterThan(3);
});

test('a bot scrounges where it can, and sneaks through a zombie on the doorstep', () => {
  expect(next({ map: '/.Bd', hans: 'B2' }).type).toBe('scrounge');
  expect(next({ map: '/.Bd', hans: 'D2', zombies: 'C2' })).toMatchObject({
    type: 'move',
    path: [11, 10],
    sneak: [11],
  });
});

test('a bot drives through zombies, and round its friends', () => {
  const game = position({
    hans: 'A1 detected',
    tina: 'B1 1',
    vehicles: { bulldozer: 'A1' },
    zombies: 'C1 D1 E1',
    depot: { fuel: 9 },
  });
  const { type, path } = advice(game.board, 0);
  expect([type, [2, 3, 4].every((tile) => path.includes(tile)), path.includes(1)]).toEqual([
    'drive',
    true,
    false,
  ]);
});

test('a bot puts an event’s zombie next to its prey', () => {
  const game = position({ map: '/.Bd', hans: 'B2', tina: 'I9 1', asked: ['placing'] }).withEvent(
    'zombie',
  );
  expect(advice(game.board, 1)).toEqual({ type: 'answer', tile: game.at('C2') });
});

test('a rider with nothing to drive for gets out to scrounge', () => {
  expect(next({ map: '.dB', hans: 'A1 detected', vehicles: { van: 'A1' } }).type).toBe('debark');
});
