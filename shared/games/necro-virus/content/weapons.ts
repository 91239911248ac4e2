import type { Weapon } from '../board.ts';

interface Terms {
  cost?: number;
  scope?: number;
  quiet?: true;
  bitten?: [down: number[], kill: number[]];
}

const worse = (numbers: number[], by: number): number[] =>
  numbers.map((number) => number && Math.min(number + by, 20));

/** The numbers are for range 0, 1, 2, and 3 or more. A 0, or none, is out of range. */
function weapon(
  name: string,
  down: number[],
  kill: number[],
  { cost = 0, scope = 0, quiet, bitten }: Terms,
): Weapon {
  const [bittenDown, bittenKill] = bitten ?? [worse(down, 2), worse(kill, 3)];
  return { name, cost, scope, noisy: !quiet, down, kill, bittenDown, bittenKill };
}

const mounted = (name: string, down: number[], kill: number[], cost: number): Weapon =>
  weapon(name, down, kill, { cost, bitten: [down, kill] });

export const WEAPONS = {
  knife: weapon('knife', [12], [15], { quiet: true }),
  bat: weapon('bat', [10], [14], { quiet: true }),
  axe: weapon('axe', [10], [12], { quiet: true }),
  chainsaw: weapon('chainsaw', [5], [8], {}),
  colt: weapon('colt', [8, 11, 13], [11, 14, 16], {
    cost: 1,
    scope: 2,
    bitten: [
      [10, 14, 16],
      [14, 18, 20],
    ],
  }),
  magnum: weapon('magnum', [7, 9, 12], [10, 12, 15], { cost: 1 }),
  pump: weapon('pump', [6, 6, 13], [9, 9, 16], { cost: 1 }),
  sawnOff: weapon('sawnOff', [4, 8], [7, 11], { cost: 1 }),
  huntingRifle: weapon('huntingRifle', [14, 10, 8, 8], [17, 13, 11, 11], { cost: 1, scope: 3 }),
  marksmanRifle: weapon('marksmanRifle', [15, 11, 9, 7], [18, 14, 12, 10], { cost: 1, scope: 4 }),
  m249: weapon('m249', [12, 6, 4, 4], [15, 9, 7, 7], {
    cost: 2,
    scope: 2,
    bitten: [
      [14, 9, 7, 7],
      [18, 13, 11, 11],
    ],
  }),
  bow: weapon('bow', [14, 10, 11, 14], [17, 13, 14, 17], { cost: 1, scope: 2, quiet: true }),
  m2hb: mounted('m2hb', [0, 4, 4, 4], [0, 7, 7, 7], 2),
  m242: mounted('m242', [0, 0, 2, 2], [0, 0, 4, 4], 3),
  m60: mounted('m60', [0, 6, 6, 8], [0, 9, 9, 11], 1),
};

export type WeaponName = keyof typeof WEAPONS;
