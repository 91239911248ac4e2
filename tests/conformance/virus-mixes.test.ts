import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { CHOICES, MIXES } from './kits/virus/mixes.ts';

const parsed = (options) => virus.optionsParser.safeParse(options).data;
const has = (options, choice) => isDeepStrictEqual({ ...options, ...choice }, options);

test('the choices name every option', () => {
  expect(Object.keys(Object.assign({}, ...CHOICES)).sort()).toEqual(Object.keys(parsed({})).sort());
});

test('the conformance suite plays every pair of choices that can be played together', () => {
  const played = MIXES.map(({ options }) => parsed(options));
  const pairs = CHOICES.flatMap((one) => CHOICES.map((other) => ({ ...one, ...other })));
  const playable = pairs.filter((pair) => parsed(pair) && has(parsed(pair), pair));
  expect(playable.length).toBeGreaterThan(500);
  expect(playable.filter((pair) => !played.some((mix) => has(mix, pair)))).toEqual([]);
});
