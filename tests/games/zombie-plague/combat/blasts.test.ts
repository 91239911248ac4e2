import { expect, test } from 'vitest';
import { horde, position, withBystander } from '../support/position.ts';

const ATTACK = { type: 'attack', mode: 'weapon' };
const aiming = (weapon, others) => withBystander({ h0: `F2 east ${weapon}`, ...others });
const left = (game) => Object.values(game.board.zombies).map(({ square }) => square);

test('ZP-32 a single shot or a blow is illegal if the first figure is a human', () => {
  expect(aiming('pistol', { h1: 'H2 east', z1: 'I2 west' }).refusal(ATTACK)).toBe('humanInTheWay');
  expect(aiming('wrench', { h1: 'G2 east' }).refusal(ATTACK)).toBe('humanInTheWay');
});

test('ZP-32 a shot also hits a human in range behind its target, and no zombie there', () => {
  const behind = (others) =>
    aiming('pistol', { z1: 'G2 west', ...others })
      .roll(6)
      .attack();
  const game = behind({ h1: 'I2 east' });
  expect([left(game), game.fate('h1')]).toEqual([[], 'dead']);
  expect(left(behind({ z2: 'H2 west' }))).toEqual(['H2']);
  expect(behind({ h1: 'P2 east' }).fate('h1')).toBe('alive');
});

test('vector 7: ZP-34 one die kills the Shotgun’s first row, and spares the second', () => {
  expect(
    left(
      aiming('shotgun', horde(['G1', 'G3', 'H2']))
        .roll(6)
        .attack(),
    ),
  ).toEqual(['H2']);
});

test('ZP-34 the first row is the nearest with a zombie that no human shields', () => {
  expect(
    left(
      aiming('shotgun', horde(['H1', 'I2']))
        .roll(6)
        .attack(),
    ),
  ).toEqual(['I2']);
  const game = aiming('shotgun', { h1: 'G1 east', z1: 'H2 west' }).roll(6).attack();
  expect([left(game), game.fate('h1')]).toEqual([[], 'dead']);
  expect(aiming('shotgun', { h1: 'G2 east', z1: 'H2 west' }).refusal(ATTACK)).toBe('humanInTheWay');
});

test('ZP-32 ZP-33 a head hit kills an exposed human too, and its cards go with it', () => {
  const game = aiming('shotgun', { h1: 'H1 north flare', z1: 'H2 west' }).roll(6).attack();
  expect([left(game), game.fate('h1'), game.figure('h1')]).toEqual([[], 'dead', undefined]);
  expect([game.cards('h0'), game.board.discards]).toEqual([['shotgun'], ['flare']]);
});

test('ZP-33 a body hit that kills a zombie only shoves a human, with no wound', () => {
  const game = aiming('shotgun', { h1: 'H1 north', z1: 'H2 west' }).roll(5).attack();
  expect([left(game), game.pose('h1'), game.figure('h1').wounds]).toEqual([[], 'I1 north', 0]);
});

test.each([
  ['G1', ['H1', 'I1']],
  ['G2', ['H2', 'I2']],
  ['H3', ['I3']],
])('ZP-32 a blast does not pass a human on %s, however far behind it reaches', (square, behind) => {
  const exposed = square === 'G1' ? 'I3' : 'I1';
  const game = aiming('molotovCocktail', { h1: `${square} north`, ...horde([exposed, ...behind]) });
  expect(left(game.roll(6).attack())).toEqual(behind);
});

test('ZP-25 a blast spreads beyond a doorway, but never through a wall or a barricade', () => {
  const figures = { h0: 'H6 north molotovCocktail', ...horde(['G5', 'G4', 'H3']) };
  expect(left(withBystander(figures).roll(6).attack())).toEqual(['G5']);
  const shut = withBystander(figures, { board: { barricades: ['H5H4'] } });
  expect(shut.refusal(ATTACK)).toBe('noZombieInReach');
});

test('ZP-32 a blast does not spread through a doorway that a human fills', () => {
  const figures = { h0: 'H5 north molotovCocktail', z1: 'G3 south' };
  expect(position(figures).refusal(ATTACK)).toBeUndefined();
  expect(position({ ...figures, h1: 'H4 north' }).refusal(ATTACK)).toBe('humanInTheWay');
});
