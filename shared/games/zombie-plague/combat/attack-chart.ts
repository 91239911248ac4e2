import { type Result, WEAPONS, type WeaponName } from '../content/weapons.ts';

export const DIE_FACES = [1, 2, 3, 4, 5, 6];

/** ZP-26 */
function resultOfFace(face: number, weapon?: WeaponName): Result {
  const printed = weapon && WEAPONS[weapon].faces?.[face];
  return printed ?? ({ 1: 'fumble', 5: 'body', 6: 'head' } as const)[face] ?? 'miss';
}

/** One die with a weapon, and two without (ZP-31). */
export function resultOf([first = 0, second = 0]: readonly number[], weapon?: WeaponName): Result {
  if (weapon || first === second) return resultOfFace(first, weapon);
  return first >= 5 && second >= 5 ? 'body' : 'miss';
}

export type Effect = 'kill' | 'shove' | 'miss' | 'fumble';

/** ZP-29, ZP-30 and ZP-33. */
export function effectOf(result: Result, weapon: WeaponName | undefined, onHuman: boolean): Effect {
  if (result === 'head') return 'kill';
  if (result !== 'body') return result;
  return weapon && WEAPONS[weapon].bodyHitKills && !onHuman ? 'kill' : 'shove';
}

/** The chance of each effect of one attack, from 0 to 1. */
export function oddsOf(weapon: WeaponName | undefined, onHuman = false): Record<Effect, number> {
  const rolls = DIE_FACES.flatMap((first) => DIE_FACES.map((second) => [first, second]));
  const effects = rolls.map((dice) => effectOf(resultOf(dice, weapon), weapon, onHuman));
  const chance = (effect: Effect): number =>
    effects.filter((one) => one === effect).length / rolls.length;
  return {
    kill: chance('kill'),
    shove: chance('shove'),
    miss: chance('miss'),
    fumble: chance('fumble'),
  };
}
