import { capitalised, listed, plural } from '#client/kit/grammar.ts';
import type { Town } from '#shared/games/necro-virus/board.ts';
import type { BuildingKind } from '#shared/games/necro-virus/content/maps.ts';
import type { WeaponName } from '#shared/games/necro-virus/content/weapons.ts';
import { columnOf, rowOf } from '#shared/games/necro-virus/map/town.ts';
import type { Resource } from '#shared/games/necro-virus/vocabulary.ts';
import { count, distinct } from '#shared/lists.ts';

export const counted =
  (one: string, other = `${one}s`) =>
  (many: number): string =>
    `${many} ${plural(many, { one, other })}`;

export const zombies = counted('zombie');
export const tiles = counted('tile');
export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export const RESOURCE_NAMES: Record<Resource, string> = {
  rations: 'Rations',
  ammo: 'Ammo',
  fuel: 'Fuel',
  material: 'Material',
  munitions: 'Munitions',
};

export const amountOf = (resource: Resource, many: number): string =>
  counted(RESOURCE_NAMES[resource].replace(/s$/, ''), RESOURCE_NAMES[resource])(many);

export function resourceList(resources: readonly Resource[]): string {
  return listed(
    distinct(resources).map((resource) =>
      amountOf(
        resource,
        count(resources, (one) => one === resource),
      ),
    ),
  );
}

const WEAPON_NAMES: Record<string, string> = {
  knife: 'Combat Knife',
  bat: 'Bat',
  axe: 'Axe',
  chainsaw: 'Chainsaw',
  colt: 'Colt 45',
  magnum: 'Magnum',
  pump: 'Pump Shotgun',
  sawnOff: 'Sawn-off',
  huntingRifle: 'Hunting Rifle',
  marksmanRifle: 'Marksman Rifle',
  m249: 'M249 SAW',
  bow: 'Bow',
  m2hb: 'M2HB',
  m242: 'M242',
  m60: 'M60',
} satisfies Record<WeaponName, string>;

export const weaponName = (name: string): string => WEAPON_NAMES[name] ?? name;

const VEHICLE_NAMES: Record<string, string> = {
  carrier: 'Light Personnel Carrier',
  tank: 'Assault Tank',
};

export const vehicleName = (name: string): string => VEHICLE_NAMES[name] ?? capitalised(name);

export const isZombieId = (id: string): boolean => /^z\d/.test(id);
export const figureName = (id: string): string => (isZombieId(id) ? 'a zombie' : capitalised(id));

export function tileName(town: Town, tile: number): string {
  return `${String.fromCharCode(65 + columnOf(town, tile))}${rowOf(town, tile) + 1}`;
}

const BUILDING_NAMES: Partial<Record<BuildingKind, string>> = {
  hobbyShop: 'Hobby shop',
  windowShop: 'Window shop',
  workshop: 'Car workshop',
  garage: 'Parking garage',
};

export function placeName(town: Town, tile: number): string {
  const kind = town.buildings.find((building) => building.tile === tile)?.kind;
  return kind
    ? `${BUILDING_NAMES[kind] ?? capitalised(kind)} (${tileName(town, tile)})`
    : tileName(town, tile);
}
