import type { Cell } from '../map/grid.ts';

export type Tone = 'bad' | 'mixed' | 'good';

/** What an event can change for its turn. Each is added to the rule's own number; 1 means "yes". */
export type Effect =
  | 'cubes'
  | 'bullets'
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
  ['Power Dip', 1, '-2,5 2,5', { seconds: -10 }, 'trap'],
  ['Feeding Frenzy', 7, '-3,4 4,3', { creatureSteps: 1 }],
  ['Blood in the Vents', 2, '-4,3 6,1', { smellRange: 4 }, 'trap'],
  ['Ruptured Lines', 3, '-6,1 3,4', { trapHarm: 1 }, 'trap'],
  ['Thick Hides', 8, '-2,5 5,2', { successesPerDamage: 1 }],
  ['Slick Floors', 4, '-4,3 2,5', { dodgeCost: 1 }, 'trap'],
  ['Grasping Hands', 5, '-5,2 4,3', { flightWounds: 1 }, 'trap'],
  ['Alpha Strain', 10, '-6,1 6,1', { owedPerLeader: -2 }],
  ['Looted Lockers', 6, '-3,4 3,4', { incomeCap: -14 }],
  ['Smoke in the Halls', 1, '-4,3 5,2', { shotPenalty: 2 }, 'trap'],
  ['Lockdown', 2, '-6,1 2,5', { stationsOff: 1 }, 'trap'],
  ['Exhaustion', 9, '-2,5 4,3', { cubes: -1 }],
  ['Last Gasp', 3, '-3,4 6,1', { finalAttackDamage: 1 }, 'trap'],
];

const MIXED: Row[] = [
  ['Blackout', 4, '-5,2 3,4', { darkness: 1 }, 'trap'],
  ['Klaxons', 5, '-6,1 5,2', { hearingRange: -4, seconds: -5 }, 'trap'],
  ['Spilled Archives', 6, '-3,4 2,5', { searchCost: -1, hearingRange: 4 }, 'trap'],
  ['Stimulant Leak', 9, '-4,3 4,3', { cubes: 3, creatureSteps: 1 }],
  ['Black Market', 1, '-5,2 6,1', { tokenPrice: -2, bulletPrice: 2 }, 'trap'],
  ['Volatile Air', 8, '-2,5 3,4', { successesPerDamage: -1, creatureDamage: 1 }],
  ['Cold Storage', 2, '-3,4 5,2', { creaturesFrozen: 1, recoveredCubes: -1 }],
];

const GOOD: Row[] = [
  ['Supply Drop', 3, '-5,2 2,5', { bullets: 4 }, 'trap'],
  ['Backup Generator', 4, '-6,1 4,3', { seconds: 15, trapHarm: -1 }],
  ['Decontamination', 5, '-2,5 6,1', { noBreeding: 1 }],
  ['Floor Plans', 6, '-4,3 3,4', { explorePoints: 1 }, 'trap'],
  ['Clear Corridors', 7, '-5,2 5,2', { flightWounds: -1 }],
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
