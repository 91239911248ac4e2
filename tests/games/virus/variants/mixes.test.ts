import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { addOnsOf, SWITCHES } from '#shared/games/virus/variants/catalogue.ts';
import { VARIANT_REFUSALS } from '#shared/games/virus/variants/refusals.ts';
import { TestGame } from '../support/scenario.ts';

const ALL_SWITCHES = Object.fromEntries(SWITCHES.map((name) => [name, true]));
const VARIANTS = [
  ...SWITCHES.map((name) => ({ [name]: true })),
  { bossPlayers: 1 },
  { skills: 'draft' },
  { skills: 'auction' },
];
const parsed = (options) => virus.optionsParser.parse(options);
const complaints = (options) =>
  virus.optionsParser.safeParse(options).error?.issues.map(({ message }) => message);

test.each(VARIANTS)('VV-28 the training game refuses %j', (variant) => {
  expect(complaints({ training: true, ...variant })).toEqual([VARIANT_REFUSALS.trainingAlone]);
});

test.each([
  [{ strictSilence: true }, 'silenceNeedsClock'],
  [{ clockFactor: 1.5 }, 'factorNeedsClock'],
])('VV-1 talk is free and there is no clock, so it refuses %j', (option, code) => {
  expect(complaints({ noRealTime: true, ...option })).toEqual([VARIANT_REFUSALS[code]]);
});

test.each([
  ['VV-6', { bossPlayers: 1 }, 2, 'bossNeedsHeroes'],
  ['VV-6', { bossPlayers: 2 }, 3, 'bossNeedsHeroes'],
  ['VV-17', { captive: true }, 2, 'captiveNeedsCompany'],
  ['VV-17', { captive: true, bossPlayers: 1 }, 3, 'captiveNeedsCompany'],
  ['V-72', { spy: true, bossPlayers: 2 }, 4, 'spyNeedsCompany'],
])('%s %j needs %i seats taken', (_, options, seats, code) => {
  const verdicts = [seats - 1, seats].map((taken) => virus.whyCannotStart(parsed(options), taken));
  expect(verdicts.map((verdict) => verdict?.code)).toEqual([code, undefined]);
});

test('V-1 VV-5 VV-6 Spy, Legend and Play as Boss are the only add-ons, one each', () => {
  const counted = [{ spy: true }, ...VARIANTS].filter((options) => addOnsOf(parsed(options)));
  expect(counted).toEqual([{ spy: true }, { legend: true }, { bossPlayers: 1 }]);
  expect(addOnsOf(parsed({ spy: true, legend: true, bossPlayers: 2 }))).toBe(3);
});

test('all the variants combine, and such a game can be played to its end', () => {
  const options = { ...ALL_SWITCHES, spy: true, bossPlayers: 2, skills: 'draft', level: 3 };
  const { board } = TestGame.start(4, options).playTo('ended');
  expect(board.variants).toHaveLength(SWITCHES.length + 2);
  expect(board.turn).toBeGreaterThan(1);
});
