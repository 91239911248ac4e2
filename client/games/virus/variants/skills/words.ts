import { isolated, sentences } from '#client/kit/grammar.ts';
import type { Effect } from '#shared/games/virus/content/events.ts';
import { SKILLS, type SkillName } from '#shared/games/virus/content/skills.ts';
import { GOODS } from '#shared/games/virus/vocabulary.ts';
import { counted, noun } from '../../nouns.ts';

const NAMES: Record<SkillName, string> = {
  marathoner: 'Marathoner',
  archivist: 'Archivist',
  tough: 'Tough',
  sniper: 'Sniper',
  sapper: 'Sapper',
  marksman: 'Marksman',
  escapeArtist: 'Escape Artist',
  lightStep: 'Light Step',
  hazardTraining: 'Hazard Training',
  fieldMedic: 'Field Medic',
  gunsmith: 'Gunsmith',
  quartermaster: 'Quartermaster',
  scavenger: 'Scavenger',
  armourer: 'Armourer',
  coolHead: 'Cool Head',
};

/** A skill only ever helps, so each is given the size of its number and not the sign. */
const EFFECTS: Partial<Record<Effect, (size: number) => string>> = {
  recoveredCubes: (n) => `Recover ${n} more ${noun('cube', n)} each turn.`,
  displaySize: (n) => `Hold ${n} more room ${noun('card', n)}.`,
  shotPenalty: (n) => `Shots lose up to ${n} fewer ${noun('piece', n)}.`,
  flightWounds: (n) => `Fleeing costs ${n} fewer ${noun('wound', n)}.`,
  owed: (n) => `Owe ${n} fewer ${noun('creature', n)} each turn.`,
  trapHarm: (n) => `Gas and lasers deal ${n} less.`,
  noBleeding: () => 'Deep wounds do not bleed.',
  income: (n) => `Earn ${n} more each turn.`,
  searchCost: (n) => `Searching costs ${n} fewer ${noun('cube', n)}.`,
};

/** A skill is worded from its numbers, so its text stays true when they are tuned. */
function text(skill: SkillName): string {
  const { effects = {}, hitPoints, gains: { cards, ...goods } = {} } = SKILLS[skill];
  return sentences([
    ...Object.entries(effects).map(([name, amount]) => EFFECTS[name as Effect]?.(Math.abs(amount))),
    !!hitPoints && `${hitPoints} more ${noun('hitPoint', hitPoints)}.`,
    ...GOODS.map((good) => !!goods[good] && `Gain ${counted(goods[good], good)} each turn.`),
    !!cards && `Turn ${cards} flipped ${noun('card', cards)} face up each turn.`,
  ]);
}

export const skillWords = {
  title: 'Skills',
  name: (skill: SkillName) => NAMES[skill],
  text,
  draft: 'Take a skill',
  draftHelp: 'Each hero takes two, and keeps them all game. Tap a card.',
  takeSuggested: (skill: SkillName) => `Take ${NAMES[skill]}`,
  auction: 'Bid for skills',
  auctionHelp: (cubes: number) =>
    `Tap a card to bid 1 cube more than it holds. You have ${counted(cubes, 'cube')} left to bid, and the rest are for your first turn.`,
  pass: (ends: boolean) => (ends ? 'Pass, and end the auction' : 'Pass'),
  raise: (cubes: number) => `Bid ${cubes}`,
  heldBy: (name: string, cubes: number) => `${isolated(name)}: ${counted(cubes, 'cube')}`,
  alreadyYours: 'The highest bid on it is yours.',
  tooDear: 'You have too few cubes left to bid on it.',
};
