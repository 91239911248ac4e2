import { expect, test } from 'vitest';
import { oddsOf } from '#shared/games/zombie-plague/combat/attack-chart.ts';
import { WEAPONS } from '#shared/games/zombie-plague/content/weapons.ts';
import { squaresIn } from '#shared/games/zombie-plague/map/grid.ts';
import { horde, withBystander } from '../support/position.ts';

const ATTACK = { type: 'attack', mode: 'weapon' };
const aiming = (weapon, zombies = { z1: 'G2 west' }) =>
  withBystander({ h0: `F2 east ${weapon}`, ...zombies });

/** The reach, and what each face from 1 to 6 does. A `fumble` loses the rest of the turn. */
const PRINTED = {
  kitchenKnife: [1, 'fumble miss miss miss shove kill'],
  wrench: [1, 'fumble miss miss miss shove kill'],
  screwdriver: [1, 'fumble miss miss miss shove kill'],
  baseballBat: [1, 'fumble miss miss miss kill kill'],
  crowbar: [1, 'fumble miss miss shove shove kill'],
  fryingPan: [1, 'fumble miss shove shove shove kill'],
  shovel: [1, 'fumble miss miss shove kill kill'],
  machete: [1, 'miss miss miss miss kill kill'],
  golfClub: [1, 'lost miss miss kill kill kill'],
  fireAxe: [1, 'fumble miss miss kill kill kill'],
  chainsaw: [1, 'infection miss kill kill kill kill'],
  nailGun: [2, 'empty miss miss shove shove kill'],
  pistol: [4, 'empty miss miss miss kill kill'],
  revolver: [4, 'empty miss miss shove kill kill'],
  crossbow: [5, 'fumble miss miss miss kill kill'],
  flareGun: [5, 'empty miss miss miss kill kill'],
  huntingRifle: [8, 'empty miss miss kill kill kill'],
  assaultRifle: [8, 'empty miss kill kill kill kill'],
  shotgun: [3, 'empty miss miss kill kill kill'],
  flamethrower: [2, 'empty miss kill kill kill kill'],
  molotovCocktail: [3, 'fumble kill kill kill kill kill'],
};

function outcomeOf(start, weapon, die) {
  const game = start
    .copy()
    .roll(...(weapon === 'chainsaw' && die === 1 ? [1, 2] : [die]))
    .attack();
  const { points, cards } = game.figure('h0');
  const signs = {
    kill: !game.figure('z1'),
    shove: game.pose('z1') === 'H2 west',
    fumble: points === 0,
    empty: cards[0]?.empty,
    infection: game.facts('infectionRolled').length > 0,
    lost: cards.length === 0 && weapon !== 'molotovCocktail',
  };
  return (
    Object.keys(signs)
      .filter((sign) => signs[sign])
      .join('+') || 'miss'
  );
}

test('every weapon is tried here', () => {
  expect(Object.keys(PRINTED)).toEqual(Object.keys(WEAPONS));
});

test.each(Object.entries(PRINTED))('ZP-25 ZP-26 %s: %j', (weapon, [reach, chart]) => {
  const start = aiming(weapon);
  const outcomes = [1, 2, 3, 4, 5, 6].map((die) => outcomeOf(start, weapon, die));
  expect(outcomes.join(' ')).toBe(chart);
  const kills = outcomes.filter((outcome) => outcome === 'kill').length;
  expect(oddsOf(weapon).kill).toBeCloseTo(kills / 6);
  const line = squaresIn('G2:R2');
  const at = (distance) => aiming(weapon, horde([line[distance - 1]])).refusal(ATTACK);
  expect([at(reach), at(reach + 1)]).toEqual([undefined, 'noZombieInReach']);
});

test.each([
  ['huntingRifle', 'G3'],
  ['shotgun', 'G2 G3 G4'],
  ['flamethrower', 'G2 H2 G3 H3 G4 H4'],
  ['molotovCocktail', 'G2 H2 I2 G3 H3 I3 G4 H4 I4'],
])('in a crowd, a %s kills on %s', (weapon, expected) => {
  const crowd = [...squaresIn('G1:J3'), ...squaresIn('G4:I4'), 'F2', 'F4'];
  const game = withBystander({ h0: `F3 east ${weapon}`, ...horde(crowd) })
    .roll(6)
    .attack();
  const killed = game.facts('killed').map(({ square }) => square);
  expect(killed.toSorted()).toEqual(expected.split(' ').toSorted());
});

test.each([1, 6])('a Molotov Cocktail is used up on a %i', (die) => {
  const game = aiming('molotovCocktail').roll(die).attack();
  expect([game.cards('h0'), game.board.discards]).toEqual([[], ['molotovCocktail']]);
});

test('a Flare Gun leaves a flare where it kills, and only then', () => {
  expect(aiming('flareGun').roll(5).attack().board.flares).toEqual({ G2: 2 });
  expect(aiming('flareGun').roll(4).attack().board.flares).toEqual({});
});
