import {
  type CardName,
  type EventName,
  type ItemName,
  isWeapon,
  PRINTED,
} from '#shared/games/zombie-plague/content/cards.ts';
import type { WeaponName } from '#shared/games/zombie-plague/content/weapons.ts';
import { points, zombies } from '../nouns.ts';
import { weaponText } from './weapon-words.ts';

const WEAPON_NAMES: Record<WeaponName, string> = {
  kitchenKnife: 'Kitchen Knife',
  wrench: 'Wrench',
  screwdriver: 'Screwdriver',
  baseballBat: 'Baseball Bat',
  crowbar: 'Crowbar',
  fryingPan: 'Frying Pan',
  shovel: 'Shovel',
  machete: 'Machete',
  golfClub: 'Golf Club',
  fireAxe: 'Fire Axe',
  chainsaw: 'Chainsaw',
  nailGun: 'Nail Gun',
  pistol: 'Pistol',
  revolver: 'Revolver',
  crossbow: 'Crossbow',
  flareGun: 'Flare Gun',
  huntingRifle: 'Hunting Rifle',
  assaultRifle: 'Assault Rifle',
  shotgun: 'Shotgun',
  flamethrower: 'Flamethrower',
  molotovCocktail: 'Molotov Cocktail',
};

const OTHERS: Record<ItemName | EventName, [name: string, text: string]> = {
  ammo: ['Ammo', 'Play it to reload an empty gun.'],
  flare: [
    'Flare',
    `Play it on the free square ahead. No zombie steps or appears there for ${PRINTED.flareTurns} zombie turns.`,
  ],
  bandages: ['Bandages', 'Play them to heal a wound.'],
  energyDrink: ['Energy Drink', `Play it to gain ${points(PRINTED.energyDrinkPoints)}.`],
  carKeys: [
    'Car Keys',
    'They open the car. With every human in it, their holder can try the engine.',
  ],
  medPak: ['Med Pak', 'When a bite hits you, you may discard it to cancel the bite.'],
  firstAidKit: [
    'First Aid Kit',
    'It plays itself when a bite infects you. You live on, but roll each turn, and turn on a 1.',
  ],
  chainmailSuit: ['Chainmail Suit', `Bites hit you only on a ${PRINTED.chainmailRoll}.`],
  riotShield: ['Riot Shield', 'Bites from the square that you face never hit.'],
  leatherJacket: ['Leather Jacket', 'It is discarded in place of your next wound from a bite.'],
  runningShoes: ['Running Shoes', `You have ${points(PRINTED.runningShoesPoints)} more each turn.`],
  clawHammer: [
    'Claw Hammer',
    `Taking down a barricade costs you ${points(PRINTED.clawHammerCost)}.`,
  ],
  jumperCables: ['Jumper Cables', `The engine starts on ${PRINTED.jumperCablesRoll}–6.`],

  theCellar: [
    'The Cellar',
    'The searched square becomes the door to a cellar, which is a refuge with a Search square of its own.',
  ],
  secondWind: ['Second Wind', `Gain ${points(PRINTED.secondWindPoints)}.`],
  quietStreet: ['Quiet Street', 'No zombies spawn in the next zombie turn.'],
  spareBoards: ['Spare Boards', 'The nearest open outer door or window is barricaded.'],
  neighbourWithRifle: ['Neighbour with a Rifle', 'The nearest zombie outdoors is killed.'],
  breather: ['Breather', 'Heal a wound.'],
  carAlarm: [
    'Car Alarm',
    `This round’s spawn brings ${zombies(PRINTED.carAlarmZombies)} more, within the cap.`,
  ],
  frenzy: ['Frenzy', `Zombies have ${points(PRINTED.frenzyPoints)} each in their next turn.`],
  rottenBoards: ['Rotten Boards', 'The nearest barricade falls.'],
  panic: ['Panic', 'Lose your remaining points.'],
  brokenGlass: ['Broken Glass', 'Take a wound.'],
  lurker: ['Lurker', 'A zombie appears on the nearest free square, within the cap.'],
  taintedWater: ['Tainted Water', 'Roll for infection, and turn on a 1.'],
};

const name = (face: CardName | undefined): string =>
  face === undefined ? 'Hidden card' : isWeapon(face) ? WEAPON_NAMES[face] : OTHERS[face][0];

function text(face: CardName | undefined): string {
  if (face === undefined) return 'Only the humans know what it is, until it is used.';
  return isWeapon(face) ? weaponText(face) : OTHERS[face][1];
}

export const cardWords = {
  name,
  text,
  kinds: {
    weapon: 'Weapon',
    item: 'Item',
    good: 'Good event',
    bad: 'Bad event',
    hidden: 'Face down',
  },
  empty: 'Empty',
  secret: 'Secret',

  about: (face: CardName | undefined, isEmpty = false) =>
    `${name(face)}${isEmpty ? ' (empty)' : ''}: ${text(face)}`,
  handOf: (human: string) => `${human}’s cards`,
  none: 'No cards yet. Searching finds them.',
  play: 'Play',
  playLabel: (face: CardName | undefined) => `Play ${name(face)}`,
};
