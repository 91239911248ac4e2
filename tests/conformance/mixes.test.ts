import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { zombiePlague } from '#server/games/zombie-plague/game.ts';
import * as virusMixes from '#tests/games/virus/conformance/mixes.ts';
import * as zombiePlagueMixes from '#tests/games/zombie-plague/conformance/mixes.ts';

const has = (options, choice) => isDeepStrictEqual({ ...options, ...choice }, options);

describe.each([
  { game: virus, ...virusMixes, fewestPairs: 500 },
  { game: zombiePlague, ...zombiePlagueMixes, fewestPairs: 50 },
])('$game.id', ({ game, CHOICES, MIXES, fewestPairs }) => {
  const parsed = (options) => game.optionsParser.safeParse(options).data;

  test('the choices name every option', () => {
    expect(Object.keys(Object.assign({}, ...CHOICES)).sort()).toEqual(
      Object.keys(parsed({})).sort(),
    );
  });

  test('the conformance suite plays every pair of choices that can be played together', () => {
    const played = MIXES.map(({ options }) => parsed(options));
    const pairs = CHOICES.flatMap((one) => CHOICES.map((other) => ({ ...one, ...other })));
    const playable = pairs.filter((pair) => parsed(pair) && has(parsed(pair), pair));
    expect(playable.length).toBeGreaterThan(fewestPairs);
    expect(playable.filter((pair) => !played.some((mix) => has(mix, pair)))).toEqual([]);
  });
});
