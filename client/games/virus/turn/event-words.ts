import { listed, sentences } from '#client/kit/grammar.ts';
import type { Effect } from '#shared/games/virus/content/events.ts';
import { GOODS_FOUND } from '#shared/games/virus/content/events.ts';
import { OWED_PER_LEADER } from '#shared/games/virus/creatures/breeding.ts';
import { INCOME_CAP } from '#shared/games/virus/economy/income.ts';
import { SENSE_RANGE, SUCCESSES_PER_DAMAGE } from '#shared/games/virus/limits.ts';
import type { Noun } from '../nouns.ts';
import { counted, noun } from '../nouns.ts';

/** By the English name that a game stores, so English itself needs none. */
const NAMES: Partial<Record<string, string>> = {};

function moreOrFewer(amount: number, thing: Noun): string {
  const size = Math.abs(amount);
  return `${size} ${amount > 0 ? 'more' : 'fewer'} ${noun(thing, size)}`;
}

const moreOrLess = (amount: number): string =>
  `${Math.abs(amount)} ${amount > 0 ? 'more' : 'less'}`;

const appear = (minions: number): string =>
  `${counted(minions, 'minion')} ${minions === 1 ? 'appears' : 'appear'}`;

/** An event is worded from its numbers, so its text stays true when they are tuned. */
const EFFECTS: Record<
  Exclude<Effect, keyof typeof GOODS_FOUND>,
  (amount: number, clocked: boolean) => string
> = {
  cubes: (n) => `Every hero ${n > 0 ? 'gains' : 'loses'} ${counted(Math.abs(n), 'cube')}.`,
  seconds: (n, clocked) =>
    clocked
      ? `The clock is ${Math.abs(n)} s ${n > 0 ? 'longer' : 'shorter'}.`
      : 'There is no clock for it to change.',
  searchCost: (n) => `Searching costs ${moreOrFewer(n, 'cube')}.`,
  stationsOff: () => 'First Aid, Ammo and Net rooms do not work.',
  trapHarm: (n) => (n > 0 ? `Gas and lasers deal ${n} more.` : 'Gas and lasers are off.'),
  successesPerDamage: (n) =>
    `Each hit point of a creature takes ${SUCCESSES_PER_DAMAGE + n} successes.`,
  dodgeCost: (n) => `Every dodge costs ${moreOrLess(n)}.`,
  creatureDamage: (n) => `Every creature deals ${moreOrLess(n)}.`,
  finalAttackDamage: (n) => `In the final attack every creature deals ${moreOrLess(n)}.`,
  flightWounds: (n) => (n > 0 ? `Fleeing costs ${moreOrFewer(n, 'wound')}.` : 'No flight wound.'),
  shotPenalty: (n) => `Shots lose ${n < 0 ? 'up to ' : ''}${moreOrFewer(n, 'piece')}.`,
  darkness: () => 'Creatures cannot see, and heroes cannot shoot.',
  smellRange: (n) => `Creatures smell ${counted(SENSE_RANGE + n, 'room')} away.`,
  hearingRange: (n) =>
    SENSE_RANGE + n > 0 ? `Creatures hear ${SENSE_RANGE + n} rooms away.` : 'Creatures are deaf.',
  creatureSteps: (n) => `Groups move ${moreOrFewer(n, 'room')}.`,
  creaturesFrozen: () => 'Groups skip their move.',
  owedPerLeader: (n) => `One in every ${OWED_PER_LEADER + n} creatures owed is a Leader.`,
  noBreeding: () => 'No creatures are owed.',
  explorePoints: (n) => `Each room explored scores ${counted(1 + n, 'point')}.`,
  incomeCap: (n) => `Income is capped at ${INCOME_CAP + n}.`,
  bulletPrice: (n) => `Bullets cost ${moreOrLess(n)}.`,
  tokenPrice: (n) => `Tokens cost ${moreOrLess(n)}.`,
  recoveredCubes: (n) => `Heroes recover ${moreOrFewer(n, 'cube')}.`,
  displaySize: (n) => `The display holds ${moreOrFewer(n, 'card')}.`,
  owed: (n) => `Each turn, ${moreOrFewer(n, 'creature')} owed.`,
  noBleeding: () => 'Deep wounds do not bleed.',
  income: (n) => `Income is ${moreOrLess(n)}.`,
  ambush: (n) => `${appear(n)} in every hero’s room.`,
  guards: (n) => `For each hero, ${appear(n)} at the next goal (Exits, antidote or Start).`,
};

function goodsText(effects: Partial<Record<string, number>>): string | false {
  const found = Object.entries(GOODS_FOUND).flatMap(([effect, good]) =>
    effects[effect] ? counted(effects[effect], good) : [],
  );
  return found.length > 0 && `Every hero gains ${listed(found)}.`;
}

export const eventWords = {
  name: (stored: string) => NAMES[stored] ?? stored,
  text: (effects: Partial<Record<string, number>>, clocked = true) =>
    sentences([
      goodsText(effects),
      ...Object.entries(EFFECTS).flatMap(([effect, text]) =>
        effects[effect] ? [text(effects[effect], clocked)] : [],
      ),
    ]),
  tones: { bad: 'Bad event', mixed: 'Mixed event', good: 'Good event' },
  trapMark: 'Trap mark: every hero lays a trap, if one fits.',
};
