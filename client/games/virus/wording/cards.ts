import type { RoomCard } from '#shared/virus/board.ts';
import { OWED_PER_LEADER } from '#shared/virus/breeding.ts';
import { clueNumbered, type Zone } from '#shared/virus/content/clues.ts';
import type { Effect } from '#shared/virus/content/events.ts';
import { INCOME_CAP } from '#shared/virus/income.ts';
import { SENSE_RANGE, SUCCESSES_PER_DAMAGE } from '#shared/virus/limits.ts';
import type { Shape } from '#shared/virus/vocabulary.ts';
import { capitalised, FEATURES, plural } from './names.ts';

function moreOrFewer(amount: number, thing: string, fewer = 'fewer'): string {
  const size = Math.abs(amount);
  return `${size} ${amount > 0 ? 'more' : fewer} ${thing}${size === 1 || !thing ? '' : 's'}`.trim();
}

const moreOrLess = (amount: number): string => moreOrFewer(amount, '', 'less');

/** An event is worded from its numbers, so its text stays true when they are tuned. */
const EFFECTS: Record<Effect, (amount: number) => string> = {
  cubes: (n) => `Every hero ${n > 0 ? 'gains' : 'loses'} ${plural(Math.abs(n), 'cube')}.`,
  bullets: (n) => `Every hero gains ${plural(n, 'bullet')}.`,
  seconds: (n) => `The clock is ${Math.abs(n)} s ${n > 0 ? 'longer' : 'shorter'}.`,
  searchCost: (n) => `Searching costs ${moreOrFewer(n, 'cube')}.`,
  stationsOff: () => 'First Aid, Ammo and Net rooms do not work.',
  trapHarm: (n) => (n > 0 ? `Gas and lasers deal ${n} more.` : 'Gas and lasers are off.'),
  successesPerDamage: (n) =>
    `Each hit point of a creature takes ${SUCCESSES_PER_DAMAGE + n} successes.`,
  dodgeCost: (n) => `Every dodge costs ${moreOrLess(n)}.`,
  creatureDamage: (n) => `Every creature deals ${moreOrLess(n)}.`,
  finalAttackDamage: (n) => `In the final attack every creature deals ${moreOrLess(n)}.`,
  flightWounds: (n) => (n > 0 ? `Fleeing costs ${moreOrFewer(n, 'wound')}.` : 'No flight wound.'),
  shotPenalty: (n) => `Shots lose ${moreOrFewer(n, 'piece')}.`,
  darkness: () => 'Creatures cannot see, and heroes cannot shoot.',
  smellRange: (n) => `Creatures smell ${plural(SENSE_RANGE + n, 'room')} away.`,
  hearingRange: (n) =>
    SENSE_RANGE + n > 0 ? `Creatures hear ${SENSE_RANGE + n} rooms away.` : 'Creatures are deaf.',
  creatureSteps: (n) => `Groups move ${moreOrFewer(n, 'room')}.`,
  creaturesFrozen: () => 'Groups skip their move.',
  owedPerLeader: (n) => `One in every ${OWED_PER_LEADER + n} creatures owed is a Leader.`,
  noBreeding: () => 'No creatures are owed.',
  explorePoints: (n) => `Each room explored scores ${plural(1 + n, 'point')}.`,
  incomeCap: (n) => `Income is capped at ${INCOME_CAP + n}.`,
  bulletPrice: (n) => `Bullets cost ${moreOrLess(n)}.`,
  tokenPrice: (n) => `Tokens cost ${moreOrLess(n)}.`,
  recoveredCubes: (n) => `Heroes recover ${moreOrFewer(n, 'cube')}.`,
};

export function eventText(effects: Partial<Record<string, number>>): string {
  return Object.entries(EFFECTS)
    .flatMap(([effect, text]) => (effects[effect] ? [text(effects[effect])] : []))
    .join(' ');
}

const ZONES: Record<Zone, string> = {
  west: 'West of Start',
  east: 'East of Start',
  front: 'In the three rows nearest Start',
  back: 'Beyond the three rows nearest Start',
  middle: 'Within two columns of Start',
  wings: 'More than two columns from Start',
  near: 'Within five steps of Start',
  far: 'More than five steps from Start',
};

export function clueText(number: number): string {
  const clue = clueNumbered(number);
  switch (clue.kind) {
    case 'openings':
      return `Has ${plural(clue.openings, 'opening')}`;
    case 'group':
      return `In a group of 3 or more ${clue.colour} rooms`;
    case 'token':
      return `Has exactly one ${clue.token}`;
    case 'besideTrap':
      return 'Next to a trap';
    case 'filled':
      return 'Filled to 7 spaces by creatures';
    case 'zone':
      return ZONES[clue.zone];
    case 'beside':
      return `Next to a ${clue.colour} room`;
    case 'empty':
      return 'Has no creatures';
  }
}

const SHAPES: Record<Shape, string> = {
  deadEnd: 'dead end',
  straight: 'straight',
  bend: 'bend',
  tee: 'tee',
  cross: 'cross',
};

export function cardName({ colour, shape, lab, symbol }: RoomCard): string {
  const extra = lab ? ' with a Lab corner' : symbol ? ` with ${FEATURES[symbol].name}` : '';
  return `${colour} ${SHAPES[shape]}${extra}`;
}

/** What a card's marks do. */
export function cardHint(card: RoomCard): string {
  const use = card.lab
    ? 'Lab corners that meet at one point draw a clue.'
    : card.symbol && FEATURES[card.symbol].use;
  return [capitalised(cardName(card)), use].filter(Boolean).join('\n');
}

/** What to do about a clue that no room matches yet. */
export function clueNeed(number: number): string {
  const clue = clueNumbered(number);
  switch (clue.kind) {
    case 'openings':
      return `with ${plural(clue.openings, 'opening')}`;
    case 'group':
      return `${clue.colour}, joining two more ${clue.colour} rooms`;
    case 'token':
      return `given one ${clue.token}`;
    case 'filled':
      return 'left to fill with creatures';
    case 'empty':
      return 'free of creatures';
    default:
      return clueText(number).replace(/^./, (first) => first.toLowerCase());
  }
}
