import { repeat } from '#shared/lists.ts';
import type { CardName } from './cards.ts';

export const DECKS = ['easy', 'standard', 'hard', 'realistic'] as const;
export type DeckName = (typeof DECKS)[number];

type Copies = [box: number, easy: number, standard: number, hard: number, realistic: number];

/** ZP-7 and ZP-56. */
export const COPIES: Record<CardName, Copies> = {
  kitchenKnife: [2, 0, 1, 2, 2],
  wrench: [1, 0, 0, 1, 1],
  screwdriver: [1, 0, 0, 1, 1],
  baseballBat: [2, 1, 2, 1, 2],
  crowbar: [1, 0, 1, 1, 1],
  fryingPan: [1, 0, 0, 1, 1],
  shovel: [1, 0, 1, 0, 1],
  machete: [1, 1, 1, 0, 1],
  golfClub: [1, 0, 1, 1, 1],
  fireAxe: [1, 1, 1, 0, 1],
  chainsaw: [1, 1, 1, 0, 1],
  nailGun: [1, 0, 0, 1, 1],
  pistol: [2, 0, 1, 2, 1],
  revolver: [1, 1, 1, 0, 0],
  crossbow: [1, 0, 1, 0, 1],
  flareGun: [1, 0, 1, 1, 0],
  huntingRifle: [1, 1, 1, 0, 1],
  assaultRifle: [1, 1, 0, 0, 0],
  shotgun: [2, 2, 1, 1, 1],
  flamethrower: [1, 1, 0, 0, 0],
  molotovCocktail: [1, 1, 1, 0, 0],

  carKeys: [1, 1, 1, 1, 1],
  medPak: [3, 3, 3, 1, 2],
  firstAidKit: [2, 0, 1, 2, 1],
  ammo: [3, 3, 1, 2, 1],
  flare: [3, 0, 1, 3, 1],
  bandages: [2, 2, 1, 0, 1],
  energyDrink: [2, 2, 1, 1, 1],
  chainmailSuit: [1, 1, 0, 0, 0],
  riotShield: [1, 1, 0, 0, 0],
  leatherJacket: [1, 1, 1, 1, 1],
  runningShoes: [1, 1, 1, 0, 1],
  clawHammer: [1, 0, 1, 1, 1],
  jumperCables: [1, 1, 1, 0, 1],

  theCellar: [1, 1, 1, 1, 1],
  secondWind: [2, 2, 1, 1, 1],
  quietStreet: [2, 2, 1, 1, 1],
  spareBoards: [2, 2, 1, 1, 1],
  neighbourWithRifle: [1, 1, 1, 0, 0],
  breather: [1, 1, 1, 0, 0],
  carAlarm: [2, 0, 1, 2, 1],
  frenzy: [2, 0, 1, 2, 1],
  rottenBoards: [2, 0, 1, 2, 1],
  panic: [2, 0, 1, 2, 1],
  brokenGlass: [1, 0, 0, 1, 1],
  lurker: [1, 0, 1, 1, 1],
  taintedWater: [1, 0, 0, 1, 0],
};

export const CARD_NAMES = Object.keys(COPIES) as CardName[];

export function cardsOf(deck: DeckName): CardName[] {
  return CARD_NAMES.flatMap((name) => repeat(name, COPIES[name][DECKS.indexOf(deck) + 1] ?? 0));
}
