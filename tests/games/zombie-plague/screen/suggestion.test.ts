import { expect, test } from 'vitest';
import { suggestHorde } from '#shared/games/zombie-plague/horde/suggestion.ts';
import { position } from '../support/position.ts';

test('the arrows shown while spawning forget how a zombie turned in the round before', () => {
  const game = position({ h0: 'H6 north', z1: 'I6 north' }).arrange(({ board }) => {
    board.zombies.z1.lastStep = 'right';
  });
  const { board } = game.roll(1).send('endTurn');
  expect(board.phase).toBe('spawning');
  expect(suggestHorde(board)).toContainEqual(
    expect.objectContaining({ zombie: 'z1', bites: ['h0'] }),
  );
});
