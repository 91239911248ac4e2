import { capitalised, clauses, listed, sentences } from '#client/kit/grammar.ts';
import { faceOf, zombiesOn } from '#shared/games/after-the-virus/cards/set.ts';
import type {
  Ability,
  CardData,
  Effect,
  Hit,
  Kind,
  PrepareCost,
} from '#shared/games/after-the-virus/content/abilities.ts';
import { CARDS, type Face } from '#shared/games/after-the-virus/content/cards.ts';
import { cards, wounds, zombies } from '../nouns.ts';

const NAMES: Record<Face, string> = {
  survivor: 'Survivor',
  run: 'Run!',
  safeHouse: 'Safe House',
  luckyFind: 'Lucky Find',
  secondWind: 'Second Wind',
  chainsaw: 'Chainsaw',
  fireAxe: 'Fire Axe',
  fireHose: 'Fire Hose',
  harpoon: 'Harpoon',
  minigun: 'Minigun',
  shotgun: 'Shotgun',
  revolver: 'Revolver',
  huntingRifle: 'Hunting Rifle',
  magazine: 'Magazine',
  bearTrap: 'Bear Trap',
  spikePit: 'Spike Pit',
  carAlarm: 'Car Alarm',
  deadfall: 'Deadfall',
  fuelDump: 'Fuel Dump',
  bicycle: 'Bicycle',
  bulldozer: 'Bulldozer',
  sheepdog: 'Sheepdog',
  crow: 'Crow',
  lookout: 'Lookout',
  pub: 'Pub',
  workshop: 'Workshop',
  radioMast: 'Radio Mast',
  antidote: 'Antidote',
  bandage: 'Bandage',
  surgeonsKit: 'Surgeon’s Kit',
  painkillers: 'Painkillers',
  followThrough: 'Follow Through',
  trapcraft: 'Trapcraft',
  leadership: 'Leadership',
};

const ZOMBIE_NAMES = ['Straggler', 'Pair', 'Pack', 'Horde'];

function hitText({ fate, amount, forMate, reach }: Hit): string {
  const what = {
    all: 'all the zombies that attack one player',
    perPrepared: '1 zombie for each of your other prepared cards',
  };
  const where = { discardPile: ' from a discard pile', either: ', attacking or in a discard pile' };
  return clauses([
    `${fate} ${typeof amount === 'number' ? zombies(amount) : what[amount]}${reach ? where[reach] : ''}`,
    forMate !== undefined && `or ${forMate} of a team-mate’s`,
  ]);
}

function effectText(effect: Effect): string {
  switch (effect.does) {
    case 'hit':
      return hitText(effect);
    case 'hitCard':
      return `${effect.fate} a whole attacking card`;
    case 'heal':
    case 'prevent':
      return `${effect.does} ${wounds(effect.amount)}`;
    case 'scout':
    case 'draw':
      return `${effect.does} ${cards(effect.amount)}`;
    case 'load':
      return `load up to ${effect.amount} ammo`;
    case 'retrieve':
    case 'prepare': {
      const what = effect.kind ? capitalised(effect.kind) : 'card';
      return `${effect.does} a ${what} ${effect.less === 'free' ? 'free' : `for ${effect.less} less`}`;
    }
    case 'boost':
      return `your ${effect.kind}s hit ${effect.amount} more`;
    case 'save':
      return 'save your prepared Survivors';
    case 'becomeAmmo':
      return 'tuck this under your weapon as 1 ammo';
  }
}

const MOMENTS: Partial<Record<Ability['when'], string>> = {
  wound: 'as you are bitten',
  prepared: 'when prepared',
  safeHousePlayed: 'after your Safe House',
  weaponUsed: 'after you use a weapon',
  attackTaken: 'after you take an attack',
  trapPrepared: 'after you prepare a trap',
};
const COSTS = {
  discard: 'discard this',
  destroy: 'destroy this',
  spend: 'spend 1',
  fire: 'fire 1 ammo',
};

function abilityText({ when, limit, condition, cost, effect }: Ability): string {
  const terms = clauses([
    MOMENTS[when],
    limit && `once a ${limit}`,
    condition && 'with no attackers',
    cost && COSTS[cost],
  ]);
  return capitalised(`${terms && `${terms}: `}${effectText(effect)}.`);
}

function textOf({ kind, abilities }: CardData): string {
  if (kind === 'survivor') return 'Once prepared, a Safe House can save them.';
  const [first, ...others] = abilities.map(abilityText);
  // An event does one of its things.
  return sentences([
    first,
    ...others.map((text) => (kind === 'event' ? `Or ${text.toLowerCase()}` : text)),
  ]);
}

function prepareText({ cards: spent, named, ammo }: PrepareCost): string {
  const parts = [spent && cards(spent), named && `a ${NAMES[named]}`, ammo && `${ammo} ammo`];
  return listed(parts.filter((part) => typeof part === 'string')) || 'free';
}

export const cardWords = {
  name: (card: string): string => ZOMBIE_NAMES[zombiesOn(card) - 1] ?? NAMES[faceOf(card)],
  names: (ids: readonly string[]): string => listed(ids.map(cardWords.name)),
  kind: (kind: Kind): string => capitalised(kind),
  text: (face: Face): string => textOf(CARDS[face]),
  prepare: prepareText,
  costs: ({ retrieve, prepare }: CardData): string =>
    sentences([`Retrieve: ${cards(retrieve)}.`, prepare && `Prepare: ${prepareText(prepare)}.`]),
  zombieKind: zombies,
  zombieText: 'Each one left alive wounds you.',
  /** On a badge, for a weapon that takes any number. */
  anyAmmo: 'X',
};
