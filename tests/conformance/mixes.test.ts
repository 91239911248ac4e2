import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { GAMES } from '#server/games/index.ts';
import { KITS } from '#tests/games/index.ts';

const has = (options, choice) => isDeepStrictEqual({ ...options, ...choice }, options);

describe.each(GAMES)('$id', (game) => {
  const { choices, mixes } = KITS[game.id];
  const parsed = (options) => game.optionsParser.safeParse(options).data;

  test('the choices name every option', () => {
    expect(Object.keys(Object.assign({}, ...choices)).sort()).toEqual(
      Object.keys(parsed({})).sort(),
    );
  });

  test('the conformance suite plays every pair of choices that can be played together', () => {
    const played = mixes.map(({ options }) => parsed(options));
    const pairs = choices.flatMap((one) => choices.map((other) => ({ ...one, ...other })));
    const playable = pairs.filter((pair) => parsed(pair) && has(parsed(pair), pair));
    expect(playable.length).toBeGreaterThan(pairs.length * 0.75);
    expect(playable.filter((pair) => !played.some((mix) => has(mix, pair)))).toEqual([]);
  });
});
