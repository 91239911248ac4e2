import { expect, test } from 'vitest';
import { centreOf } from '#client/games/zombie-plague/art/geometry.ts';
import { spotUnder } from '#client/games/zombie-plague/controls/spots.ts';
import { position } from '../support/position.ts';

test.each([
  ['the west end of the front door', centreOf('H5', -26, -14), 'H5H4'],
  ['the south end of the kitchen door', centreOf('M7', 14, 26), 'M7N7'],
  ['the square behind a door', centreOf('H5', 0, -8), 'H5'],
  ['the wall beside a door', centreOf('G5', 26, -26), 'G5'],
  ['a figure at a window', centreOf('K5', 0, -14), 'K5'],
])('a tap on %s means that', (_name, point, spot) => {
  expect(spotUnder(position({ h0: 'K5 north' }).board, point)).toBe(spot);
});
