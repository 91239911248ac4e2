import type { Resource } from '../vocabulary.ts';
import type { EventCard, ScroungeCard } from './decks.ts';
import type { Group, MapName } from './maps.ts';

export type Mode = 'cooperative' | 'versus' | 'teams';
type Place = readonly [column: number, row: number];
type LoadOut = Record<Group, readonly [Resource, Resource]>;

export interface Mission {
  map: MapName;
  mode: Mode;
  players: readonly number[];
  rounds: number;
  survivors: number;
  /** For each player, by the number of players from 1. */
  zombies: readonly number[];
  /** By the same: the pockets to empty, the tiles to work, or the Fuel to hold. */
  quota?: readonly number[];
  skills: boolean;
  vehicles: boolean;
  loadOut: LoadOut;
  /** Where they differ from the standard decks. */
  events?: Partial<Record<EventCard, number>>;
  scrounge?: Partial<Record<ScroungeCard, number>>;
  missionTiles?: readonly Place[];
  marked?: Place;
  /** These markers start out, and the first scrounge of each is a Discovery. */
  cargo?: readonly Place[];
}

const ON_FOOT: LoadOut = {
  S: ['rations', 'ammo'],
  F: ['rations', 'rations'],
  H: ['rations', 'ammo'],
  I: ['fuel', 'material'],
  O: ['ammo', 'material'],
  C: ['rations', 'ammo'],
};
const ON_WHEELS: LoadOut = {
  ...ON_FOOT,
  F: ['rations', 'fuel'],
  I: ['fuel', 'fuel'],
  O: ['munitions', 'material'],
};
const NO_CARGO = { skills: true, vehicles: false, loadOut: ON_FOOT, events: { supplies: 0 } };

const LIST = {
  lesson: {
    ...NO_CARGO,
    map: 'lanes',
    mode: 'cooperative',
    players: [1, 2],
    rounds: 8,
    survivors: 2,
    zombies: [8, 7],
    quota: [4, 8],
    skills: false,
    marked: [7, 6],
  },
  beginning: {
    ...NO_CARGO,
    map: 'oldTown',
    mode: 'versus',
    players: [2, 3, 4],
    rounds: 15,
    survivors: 1,
    zombies: [7, 7, 7, 7],
    marked: [6, 6],
    // A player starts with one Survivor, and is out with it.
    events: { supplies: 0, zombie: 4, zombies: 2, nothing: 7 },
    scrounge: { discovery: 17, zombie: 3, zombies: 1, keepSearching: 4 },
  },
  relay: {
    ...NO_CARGO,
    map: 'cordon',
    mode: 'cooperative',
    players: [1, 2, 3, 4],
    rounds: 7,
    survivors: 2,
    zombies: [22, 11, 9, 7],
    quota: [6, 10, 14, 16],
    missionTiles: [
      [3, 0],
      [5, 2],
      [10, 5],
      [7, 10],
      [2, 7],
      [2, 2],
      [10, 2],
      [6, 5],
      [12, 3],
      [5, 6],
      [7, 6],
      [0, 9],
      [6, 7],
      [2, 10],
      [10, 10],
      [9, 12],
    ],
    marked: [8, 8],
  },
  convoy: {
    map: 'highway',
    mode: 'cooperative',
    players: [1, 2, 3, 4],
    rounds: 12,
    survivors: 2,
    zombies: [7, 7, 7, 7],
    quota: [22, 41, 48, 52],
    skills: true,
    vehicles: true,
    loadOut: ON_WHEELS,
    missionTiles: [[6, 0]],
    cargo: [
      [5, 7],
      [7, 10],
    ],
  },
  airdrop: {
    map: 'highway',
    mode: 'versus',
    players: [2, 3, 4],
    rounds: 12,
    survivors: 2,
    zombies: [6, 6, 6, 6],
    skills: true,
    vehicles: true,
    loadOut: ON_WHEELS,
    events: { supplies: 8 },
  },
  turf: {
    ...NO_CARGO,
    map: 'cordon',
    mode: 'teams',
    players: [2, 4],
    rounds: 12,
    survivors: 2,
    zombies: [6, 6, 6, 6],
    missionTiles: [
      [6, 2],
      [2, 6],
      [6, 6],
      [10, 6],
      [6, 10],
    ],
  },
} satisfies Record<string, Mission>;

export type MissionId = keyof typeof LIST;
export const MISSIONS: Record<MissionId, Mission> = LIST;
export const MISSION_IDS = Object.keys(MISSIONS) as MissionId[];
