import type { Depot, SurvivorCard } from '../board.ts';
import { WEAPONS, type WeaponName } from './weapons.ts';

export type Skill =
  | 'doubleFuel'
  | 'doubleMaterial'
  | 'secondAttack'
  | 'lightStep'
  | 'noAppetite'
  | 'mechanic'
  | 'freeSeal'
  | 'neverJams';

export const MECHANIC_BONUS = 4;

export function depotOf(some: Partial<Depot>): Depot {
  return { rations: 0, ammo: 0, fuel: 0, material: 0, munitions: 0, ...some };
}

/** `clumsiness` is added to every number of the detection table. */
type Line = [
  weapons: WeaponName[],
  clumsiness: number,
  turnsOn: number,
  brings: Partial<Depot>,
  skill?: Skill,
];

const LINES = {
  hans: [['m249', 'knife'], 0, 10, { rations: 3, ammo: 8 }],
  tina: [['colt'], 0, 10, { rations: 2, ammo: 5, fuel: 4 }, 'doubleFuel'],
  amara: [['pump', 'knife'], 1, 10, { rations: 4, ammo: 5, material: 2 }],
  boris: [['magnum', 'chainsaw'], 2, 8, { rations: 4, ammo: 5, fuel: 1, material: 1 }],
  carmen: [['huntingRifle', 'bat'], 0, 10, { rations: 4, ammo: 6, material: 1 }],
  dev: [['colt', 'knife'], -2, 11, { rations: 4, ammo: 4, material: 3 }],
  edith: [['sawnOff', 'bat'], 1, 9, { rations: 5, ammo: 4, material: 2 }],
  felix: [['bow', 'knife'], -2, 11, { rations: 4, ammo: 6, material: 1 }],
  greta: [['marksmanRifle', 'axe'], 1, 9, { rations: 3, ammo: 6, material: 2 }],
  hamid: [['pump', 'bat'], 1, 10, { rations: 3, ammo: 6, fuel: 2 }],
  ines: [['colt', 'axe'], 0, 10, { rations: 4, ammo: 5, fuel: 1, material: 1 }],
  jonas: [['m249', 'bat'], 2, 9, { rations: 3, ammo: 8 }],
  keiko: [['bow', 'axe'], -1, 11, { rations: 4, ammo: 5, material: 2 }],
  luis: [['magnum', 'knife'], 0, 10, { rations: 3, ammo: 5, fuel: 2, material: 1 }],
  marta: [['sawnOff', 'axe'], 2, 8, { rations: 4, ammo: 4, fuel: 1, material: 2 }],
  noor: [['huntingRifle', 'knife'], -1, 11, { rations: 3, ammo: 6, fuel: 1, material: 1 }],
  otto: [['colt', 'bat'], -1, 10, { rations: 5, ammo: 4, material: 2 }],
  priya: [['axe'], -1, 10, { rations: 5, fuel: 2, material: 4 }, 'doubleMaterial'],
  quinn: [['magnum'], 1, 11, { rations: 3, ammo: 8 }, 'secondAttack'],
  rosa: [['knife'], -2, 12, { rations: 6, fuel: 2, material: 3 }, 'lightStep'],
  samuel: [['bat'], -1, 9, { rations: 2, fuel: 4, material: 5 }, 'noAppetite'],
  thandi: [['pump'], 1, 10, { rations: 3, ammo: 4, fuel: 4 }, 'mechanic'],
  ulrich: [['sawnOff'], 1, 9, { rations: 5, ammo: 6 }, 'freeSeal'],
  vera: [['huntingRifle'], 0, 10, { rations: 3, ammo: 8 }, 'neverJams'],
} satisfies Record<string, Line>;

export type SurvivorName = keyof typeof LINES;

export const SURVIVORS: SurvivorCard[] = Object.entries<Line>(LINES).map(
  ([name, [weapons, clumsiness, turnsOn, brings, skill]]) => ({
    name,
    weapons: weapons.map((one) => WEAPONS[one]),
    top: [4, 5, 6, 7, 8].map((number) => number + clumsiness),
    bottom: [9, 10, 11, 12, 13].map((number) => number + clumsiness),
    turnsOn,
    brings: depotOf(brings),
    ...(skill && { skill }),
  }),
);
