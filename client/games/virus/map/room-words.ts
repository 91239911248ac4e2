import { capitalised, isolated, listed } from '#client/kit/grammar.ts';
import type { Creature, EdgeToken } from '#shared/games/virus/board.ts';
import { barrierWorth } from '#shared/games/virus/creatures/passage.ts';
import type { Side } from '#shared/games/virus/map/grid.ts';
import type { RoomSymbol, Sense, Trap } from '#shared/games/virus/vocabulary.ts';
import { groupName } from '../creatures/words.ts';
import { counted, FEATURES, MULTICOLOUR, SIDES } from '../nouns.ts';
import type { Place } from './place-words.ts';
import { placeName } from './place-words.ts';

const SENSED = { sight: 'sight', smell: 'smell', hearing: 'noise' };

function tokenText({ kind, closed, bars = 0 }: EdgeToken): string {
  if (kind === 'barrier') return `a barrier that holds groups worth up to ${barrierWorth(bars)}`;
  if (kind === 'breach') return 'a breach, open to all';
  return closed ? 'a closed door, which blocks sight and smell' : 'an open door';
}

/** What can be seen of a room from the one next to it. */
interface Glimpse {
  feature: RoomSymbol | Trap | undefined;
  group: readonly Creature[];
  armed: boolean;
  antidote: boolean;
  smoke: boolean;
  child: boolean;
}

export const roomWords = {
  name: placeName,
  title: (place: Place) => capitalised(placeName(place)),
  labSite: 'A card with its Lab corner on the dashed ring completes a Lab.',
  clueSite: 'A room built here lies where the clues say.',
  antidote: 'The antidote’s token lies here. Take it for a cube.',
  matches: 'It matches the clues.',
  labCorner: 'Lab corner: bring enough together at one point to draw a clue.',
  wayOut: (open: boolean) => `The way out is here, and it is ${open ? 'open' : 'shut'}.`,
  feature: (feature: keyof typeof FEATURES) =>
    `${capitalised(FEATURES[feature].name)}: ${FEATURES[feature].use}`,
  explosives: (planted: number, armed: number) =>
    `${counted(planted, 'explosive')}, ${armed} armed. They hurt whoever enters.`,
  searched: (name: string) => `Searched this turn by ${isolated(name)}.`,
  heroes: (names: readonly string[]) => `Here: ${listed(names.map(isolated))}.`,
  cubes: (piles: readonly { name: string; cubes: number }[]) => {
    const owned = listed(piles.map(({ name, cubes }) => `${cubes} of ${isolated(name)}`));
    return `Cubes: ${owned}. Creatures hear them, and breed where they lie.`;
  },
  willBeStopped: (sense: Sense) => `They follow ${SENSED[sense]}, but will be stopped.`,
  willFollow: (sense: Sense, to: Place) => `They will follow ${SENSED[sense]} to ${placeName(to)}.`,
  mayGoAnywhere: 'A Boss player moves this Leader, and its group with it: they may go anywhere.',
  ownBoss: (name: string) => `${isolated(name)} plays this Boss, and may move it anywhere.`,
  multicolour: MULTICOLOUR,
  harmless: 'It does you no harm now.',
  shutDown: 'The Computer is shut down.',
  smoke: 'Smoke: no combat here until this turn’s final attack is over, and heroes leave freely.',
  childAlone:
    'The Child is here. It follows the first hero to reach it, and dies if a creature does.',
  childFollows: (name: string) =>
    `The Child follows ${isolated(name)}, and must leave with a hero.`,
  captive: (name: string) => `${isolated(name)} is the Captive, and must get out alive.`,
  morbo: (name: string) =>
    `${isolated(name)} carries Morbo: other heroes here take a wound at each turn’s end.`,
  blind: (side: Side) => `Its opening to the ${SIDES[side]} faces a wall, and is closed.`,
  token: (side: Side, token: EdgeToken) => `To the ${SIDES[side]}: ${tokenText(token)}.`,
  wall: (side: Side) => `${capitalised(SIDES[side])}: wall.`,
  unbuilt: (side: Side) => `${capitalised(SIDES[side])}: open, and not built yet.`,
  nextDoor: (
    side: Side,
    place: Place,
    { feature, group, armed, antidote, smoke, child }: Glimpse,
  ) => {
    const things = [
      feature && FEATURES[feature].name,
      groupName(group),
      armed && 'armed explosives',
      antidote && 'the antidote',
      smoke && 'smoke',
      child && 'the Child',
    ];
    const inside = listed(things.flatMap((thing) => thing || []));
    return `${capitalised(SIDES[side])}: ${placeName(place)}${inside && `, with ${inside}`}.`;
  },
  report: 'Where you are',
};
