import { expect, test } from 'vitest';
import { hintFor } from '#client/games/zombie-plague/advice/hint.ts';
import { position } from '../support/position.ts';

function hintAt(h0) {
  const { board } = position({ h0 });
  return hintFor(board, board.humans.h0);
}

test('a hint to walk points first at what the walk is for', () => {
  expect(hintAt('E5 north')).toMatchObject({ pose: { facing: 'west' }, spots: ['D5', 'E5'] });
});

test('a hint to play a card has no place on the map', () => {
  expect(hintAt('H6 north energyDrink')).toMatchObject({ command: { type: 'use' }, spots: [] });
});
