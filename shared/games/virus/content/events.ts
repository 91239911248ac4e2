import type { Cell } from '../map/grid.ts';

export type Tone = 'bad' | 'mixed' | 'good';

/** The effects that hand every hero goods from the shop. */
export const GOODS_FOUND = {
  bullets: 'bullet',
  doors: 'door',
  breaches: 'breach',
  explosives: 'explosive',
  clovers: 'clover',
  barriers: 'barrier',
  bars: 'bar',
} as const;

/** What an event can change for its turn. Each is added to the rule's own number; 1 means "yes". */
export type Effect =
  | 'cubes'
  | keyof typeof GOODS_FOUND
  | 'ambush'
  | 'guards'
  | 'seconds'
  | 'searchCost'
  | 'stationsOff'
  | 'trapHarm'
  | 'successesPerDamage'
  | 'dodgeCost'
  | 'creatureDamage'
  | 'finalAttackDamage'
  | 'flightWounds'
  | 'shotPenalty'
  | 'darkness'
  | 'smellRange'
  | 'hearingRange'
  | 'creatureSteps'
  | 'creaturesFrozen'
  | 'owedPerLeader'
  | 'noBreeding'
  | 'explorePoints'
  | 'incomeCap'
  | 'bulletPrice'
  | 'tokenPrice'
  | 'recoveredCubes'
  | HeroEffect;

/** No event changes these. */
export type HeroEffect = 'displaySize' | 'owed' | 'noBleeding' | 'income';

/** One card, with the event on one side and the places of the two Exits on the other (V-4). */
export interface EventCard {
  name: string;
  tone: Tone;
  effects: Partial<Record<Effect, number>>;
  trapMark: boolean;
  number: number;
  exits: [Cell, Cell];
}

type Row = [name: string, number: number, exits: string, EventCard['effects'], mark?: 'trap'];

const BAD: Row[] = [
  ['Power Dip', 1, '-6,6 5,8', { seconds: -10, guards: 1 }, 'trap'],
  ['Feeding Frenzy', 7, '-7,3 3,10', { creatureSteps: 1, ambush: 1 }],
  ['Blood in the Vents', 2, '-2,11 8,5', { smellRange: 4, guards: 1 }, 'trap'],
  ['Out of the Ducts', 3, '-8,4 4,9', { ambush: 3 }],
  ['Thick Hides', 1, '-5,8 6,7', { successesPerDamage: 1, ambush: 2 }],
  ['Slick Floors', 4, '-3,10 2,11', { dodgeCost: 1, ambush: 2 }],
  ['Grasping Hands', 2, '-6,7 7,6', { flightWounds: 1, ambush: 1 }],
  ['Alpha Strain', 10, '-8,5 8,5', { owedPerLeader: -2, ambush: 2 }],
  ['Looted Lockers', 1, '-5,7 5,8', { incomeCap: -14, ambush: 2 }],
  ['The Nest', 1, '-1,11 7,6', { guards: 2 }, 'trap'],
  ['Stampede', 2, '-8,5 2,11', { creatureSteps: 2 }, 'trap'],
  ['Exhaustion', 9, '-6,7 3,8', { cubes: -1, ambush: 1 }],
  ['Last Gasp', 3, '-4,9 6,7', { finalAttackDamage: 1, ambush: 2 }],
];

const MIXED: Row[] = [
  ['Blackout', 4, '-7,6 4,9', { darkness: 1, ambush: 2 }],
  ['Blast Doors', 5, '-3,10 8,5', { doors: 1, creatureSteps: 1 }, 'trap'],
  ['Armoury Raid', 3, '-6,7 2,9', { bullets: 4, ambush: 2 }],
  ['Stimulant Leak', 2, '-2,11 6,7', { cubes: 2, ambush: 2 }],
  ['Black Market', 1, '-7,6 5,7', { tokenPrice: -2, bulletPrice: 2, ambush: 2 }],
  ['Volatile Air', 8, '-4,9 7,6', { explosives: 2, creatureDamage: 1, guards: 1 }, 'trap'],
  ['Cold Storage', 2, '-5,8 3,9', { creaturesFrozen: 1, recoveredCubes: -1, ambush: 2 }],
  ['Lucky Break', 1, '-7,6 3,10', { clovers: 1, creatureSteps: 1 }, 'trap'],
  ['Floodlights', 4, '-3,10 4,8', { shotPenalty: -2, successesPerDamage: -1, guards: 1 }, 'trap'],
];

const GOOD: Row[] = [
  ['Supply Drop', 3, '-8,5 6,7', { explosives: 2, barriers: 1, bars: 3 }, 'trap'],
  ['Decontamination', 5, '-6,6 7,6', { noBreeding: 1, seconds: 15 }],
  ['Floor Plans', 6, '-2,11 5,8', { explorePoints: 1, breaches: 1 }, 'trap'],
];

function cards(tone: Tone, rows: Row[]): EventCard[] {
  return rows.map(([name, number, exits, effects, mark]) => {
    const [west = '', east = ''] = exits.split(' ');
    return { name, tone, effects, trapMark: mark === 'trap', number, exits: [west, east] };
  });
}

export const EVENTS: readonly EventCard[] = [
  ...cards('bad', BAD),
  ...cards('mixed', MIXED),
  ...cards('good', GOOD),
];
