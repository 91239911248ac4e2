export type Result = 'fumble' | 'miss' | 'body' | 'head';

export interface Weapon {
  /** The faces on which it differs from the base chart (ZP-26). */
  faces?: Partial<Record<number, Result>>;
  bodyHitKills?: true;
  /** In squares. Without one it reaches the square ahead. */
  range?: number;
  /** It is three squares wide, and hits the nearest row with a zombie in it, or every row. */
  area?: 'firstRow' | 'allRows';
  /** In place of losing the rest of the turn (ZP-27). */
  fumble?: 'empty' | 'breaks' | 'infection';
  singleUse?: true;
  /** A flare burns where its victim fell. */
  leavesFlare?: true;
}

const weapons = {
  kitchenKnife: {},
  wrench: {},
  screwdriver: {},
  baseballBat: { faces: { 5: 'head' } },
  crowbar: { faces: { 4: 'body' } },
  fryingPan: { faces: { 3: 'body', 4: 'body' } },
  shovel: { faces: { 4: 'body', 5: 'head' } },
  machete: { faces: { 1: 'miss', 5: 'head' } },
  golfClub: { faces: { 4: 'body' }, bodyHitKills: true, fumble: 'breaks' },
  fireAxe: { faces: { 4: 'body', 5: 'head' }, bodyHitKills: true },
  chainsaw: { faces: { 3: 'body', 4: 'body' }, bodyHitKills: true, fumble: 'infection' },
  nailGun: { range: 2, faces: { 4: 'body' }, fumble: 'empty' },
  pistol: { range: 4, faces: { 5: 'head' }, fumble: 'empty' },
  revolver: { range: 4, faces: { 4: 'body', 5: 'head' }, fumble: 'empty' },
  crossbow: { range: 5, faces: { 5: 'head' } },
  flareGun: { range: 5, bodyHitKills: true, fumble: 'empty', leavesFlare: true },
  huntingRifle: { range: 8, faces: { 4: 'body' }, bodyHitKills: true, fumble: 'empty' },
  assaultRifle: { range: 8, faces: { 3: 'body', 4: 'body' }, bodyHitKills: true, fumble: 'empty' },
  shotgun: {
    range: 3,
    area: 'firstRow',
    faces: { 4: 'body' },
    bodyHitKills: true,
    fumble: 'empty',
  },
  flamethrower: {
    range: 2,
    area: 'allRows',
    faces: { 3: 'body', 4: 'body' },
    bodyHitKills: true,
    fumble: 'empty',
  },
  molotovCocktail: {
    range: 3,
    area: 'allRows',
    faces: { 2: 'body', 3: 'body', 4: 'body' },
    bodyHitKills: true,
    singleUse: true,
  },
} satisfies Record<string, Weapon>;

export type WeaponName = keyof typeof weapons;
export const WEAPONS: Record<WeaponName, Weapon> = weapons;
