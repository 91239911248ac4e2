import { WEAPONS, type WeaponName } from './weapons.ts';

/** Their holder plays these for an action point. */
export const PLAYED_ITEMS = ['ammo', 'flare', 'bandages', 'energyDrink'] as const;
export type PlayedItem = (typeof PLAYED_ITEMS)[number];

export const ITEMS = [
  ...PLAYED_ITEMS,
  'carKeys',
  'medPak',
  'firstAidKit',
  'chainmailSuit',
  'riotShield',
  'leatherJacket',
  'runningShoes',
  'clawHammer',
  'jumperCables',
] as const;
export type ItemName = (typeof ITEMS)[number];

export const GOOD_EVENTS = [
  'theCellar',
  'secondWind',
  'quietStreet',
  'spareBoards',
  'neighbourWithRifle',
  'breather',
] as const;

export const BAD_EVENTS = [
  'carAlarm',
  'frenzy',
  'rottenBoards',
  'panic',
  'brokenGlass',
  'lurker',
  'taintedWater',
] as const;
export type EventName = (typeof GOOD_EVENTS)[number] | (typeof BAD_EVENTS)[number];

export type CardName = WeaponName | ItemName | EventName;

/** The numbers printed on items and events. */
export const PRINTED = {
  flareTurns: 2,
  energyDrinkPoints: 3,
  secondWindPoints: 2,
  runningShoesPoints: 1,
  clawHammerCost: 2,
  jumperCablesRoll: 5,
  chainmailRoll: 6,
  carAlarmZombies: 2,
  frenzyPoints: 3,
};

export function isWeapon(name: CardName | undefined): name is WeaponName {
  return name !== undefined && Object.hasOwn(WEAPONS, name);
}

export function isPlayed(name: CardName | undefined): name is PlayedItem {
  return PLAYED_ITEMS.some((item) => item === name);
}

export function isEvent(name: CardName): name is EventName {
  return [...GOOD_EVENTS, ...BAD_EVENTS].some((event) => event === name);
}
