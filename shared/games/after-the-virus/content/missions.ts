import type { Kind } from './abilities.ts';
import type { Face } from './cards.ts';

/** For one, two and three players. A part that asks for at least 0 is left out. */
type ByPlayers = readonly [number, number, number];

/** A kind counts the prepared cards of that kind, and `ammo` what lies under prepared weapons. */
export type Measure =
  | 'saved'
  | 'kills'
  | 'retrieved'
  | 'delivered'
  | 'wave'
  | 'turn'
  | 'ammo'
  | 'wounds'
  | 'areaDeck'
  | Extract<Kind, 'survivor' | 'weapon' | 'trap' | 'ally' | 'vehicle' | 'place' | 'medical'>;

/** These must be at most their number, and the others at least. */
export const CEILINGS: readonly Measure[] = ['wounds', 'areaDeck'];

export interface Mission {
  wave: number;
  /** What every player must have as a turn ends (AV-21). */
  goal: Partial<Record<Measure, number | ByPlayers>>;
  startsScouted?: Face;
  startsWounded?: 'leg' | 'arm';
  /** The card that would begin in play is destroyed. */
  startsStripped?: true;
  extraZombieCards?: number;
  weaponLimit?: number;
  failsAtWave?: number;
  /** The last turn. */
  deadline?: number;
}

const LIST = {
  '1A': { wave: 1, goal: { saved: [4, 4, 3], turn: [8, 8, 12] } },
  '1B': { wave: 1, goal: { weapon: [2, 1, 1], trap: [2, 2, 1], ally: 1 }, deadline: 16 },
  '1C': { wave: 1, goal: { wave: 7, saved: [4, 3, 3] } },
  '2A': { wave: 2, goal: { areaDeck: [10, 16, 17] }, deadline: 16 },
  '2B': {
    wave: 2,
    goal: { vehicle: 1, survivor: [2, 1, 1], turn: [8, 14, 8] },
    startsScouted: 'bulldozer',
  },
  '2C': { wave: 1, goal: { saved: [5, 4, 3] }, failsAtWave: 7 },
  '3A': {
    wave: 2,
    goal: { wounds: 0, medical: [1, 2, 1], turn: [11, 0, 11] },
    startsWounded: 'leg',
  },
  '3B': {
    wave: 2,
    goal: { place: [2, 2, 1], saved: [2, 0, 2] },
    startsScouted: 'radioMast',
    deadline: 20,
  },
  '3C': { wave: 2, goal: { ammo: [3, 2, 2], turn: 8 }, startsScouted: 'revolver' },
  '4A': { wave: 2, goal: { retrieved: [8, 6, 4] }, startsStripped: true },
  '4B': { wave: 2, goal: { trap: [3, 2, 1], saved: [3, 2, 2] }, weaponLimit: 1 },
  '4C': { wave: 2, goal: { saved: [5, 4, 3] }, deadline: 12 },
  '4D': { wave: 3, goal: { kills: [40, 32, 25] } },
  '5A': { wave: 3, goal: { delivered: [20, 14, 10] } },
  '5B': { wave: 3, goal: { wave: [9, 8, 8] }, extraZombieCards: 2 },
  '5C': {
    wave: 2,
    goal: { saved: [3, 1, 1], vehicle: 1, place: [1, 1, 0] },
    startsWounded: 'arm',
    deadline: 18,
  },
} satisfies Record<string, Mission>;

export type MissionId = keyof typeof LIST;

/** In the order of the story. */
export const MISSIONS: Record<MissionId, Mission> = LIST;
export const MISSION_IDS = Object.keys(MISSIONS) as MissionId[];
