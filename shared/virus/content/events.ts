import type { Cell } from '../grid.ts';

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
  | 'recoveredCubes';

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
  ['Power Dip', 1, '-3,2 3,2', { seconds: -10 }],
  ['Feeding Frenzy', 7, '-4,1 2,3', { creatureSteps: 1 }],
  ['Blood in the Vents', 2, '-2,3 4,1', { smellRange: 4 }, 'trap'],
  ['Ruptured Lines', 3, '-1,4 4,2', { trapHarm: 1 }, 'trap'],
  ['Thick Hides', 8, '-4,2 1,4', { successesPerDamage: 1 }],
  ['Slick Floors', 4, '-3,3 3,2', { dodgeCost: 1 }],
  ['Grasping Hands', 5, '-3,2 3,3', { flightWounds: 1 }, 'trap'],
  ['Alpha Strain', 10, '-2,4 2,4', { owedPerLeader: -2 }],
  ['Looted Lockers', 6, '-5,1 2,3', { incomeCap: -14 }],
  ['Smoke in the Halls', 1, '-2,3 5,1', { shotPenalty: 2 }, 'trap'],
  ['Lockdown', 2, '-4,1 4,1', { stationsOff: 1 }, 'trap'],
  ['Exhaustion', 9, '-3,4 3,2', { cubes: -1 }],
  ['Last Gasp', 3, '-3,2 3,4', { finalAttackDamage: 1 }],
];

const MIXED: Row[] = [
  ['Blackout', 4, '-2,3 2,3', { darkness: 1 }, 'trap'],
  ['Klaxons', 5, '-4,3 1,4', { hearingRange: -4, seconds: -5 }, 'trap'],
  ['Spilled Archives', 6, '-1,4 4,3', { searchCost: -1, hearingRange: 4 }],
  ['Stimulant Leak', 9, '-5,2 3,2', { cubes: 3, creatureSteps: 1 }],
  ['Black Market', 1, '-3,2 5,2', { tokenPrice: -2, bulletPrice: 2 }],
  ['Volatile Air', 8, '-3,3 3,3', { successesPerDamage: -1, creatureDamage: 1 }],
  ['Cold Storage', 2, '-2,5 4,1', { creaturesFrozen: 1, recoveredCubes: -1 }],
];

const GOOD: Row[] = [
  ['Supply Drop', 3, '-4,1 2,5', { bullets: 4 }, 'trap'],
  ['Backup Generator', 4, '-4,2 4,2', { seconds: 15, trapHarm: -1 }],
  ['Decontamination', 5, '-1,5 3,2', { noBreeding: 1 }],
  ['Floor Plans', 6, '-3,2 1,5', { explorePoints: 1 }, 'trap'],
  ['Clear Corridors', 7, '-2,4 4,2', { flightWounds: -1 }],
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
