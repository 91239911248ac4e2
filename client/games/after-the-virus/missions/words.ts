import { listed, noteList } from '#client/kit/grammar.ts';
import {
  type Measure,
  MISSIONS,
  type MissionId,
} from '#shared/games/after-the-virus/content/missions.ts';
import {
  type GoalPart,
  type Target,
  targetsOf,
} from '#shared/games/after-the-virus/missions/goals.ts';
import type { Difficulty } from '#shared/games/after-the-virus/options.ts';
import { cardWords } from '../cards/words.ts';
import {
  cards,
  counted,
  survivors,
  wounds,
  zombieCards,
  zombies as zombieCount,
} from '../nouns.ts';
import { STORY } from './story.ts';

const prepared = (noun: (count: number) => string) => (count: number) =>
  `have ${noun(count)} prepared`;

/** Each measure's label on a meter, and its part in a goal. */
const MEASURES: Record<Measure, [label: string, goal: (wanted: number) => string]> = {
  saved: ['Saved', (count) => `save ${survivors(count)}`],
  kills: ['Kills', (count) => `kill ${count} zombies`],
  retrieved: ['Retrieved', (count) => `retrieve ${cards(count)}`],
  delivered: ['Delivered', (count) => `deliver ${cards(count)}`],
  wave: ['Wave', (count) => `reach wave ${count}`],
  turn: ['Turn', (count) => `last until turn ${count}`],
  ammo: ['Ammo', (count) => `have ${count} ammo under prepared weapons`],
  wounds: ['Wounds', (count) => (count === 0 ? 'have no wounds' : `have at most ${wounds(count)}`)],
  areaDeck: ['Area deck', (count) => `scout the area deck down to ${cards(count)}`],
  survivor: ['Survivors', prepared(survivors)],
  weapon: ['Weapons', prepared(counted('weapon'))],
  trap: ['Traps', prepared(counted('trap'))],
  ally: ['Allies', prepared(counted('ally', 'allies'))],
  vehicle: ['Vehicles', prepared(counted('vehicle'))],
  place: ['Places', prepared(counted('place'))],
  medical: ['Medical', prepared(counted('medical card'))],
};

const tasks = (targets: readonly Target[]): string =>
  listed(targets.map(({ measure, wanted }) => MEASURES[measure][1](wanted)));

function twistsOf(id: MissionId): string[] {
  const mission = MISSIONS[id];
  return [
    mission.startsScouted && `The ${cardWords.name(mission.startsScouted)} starts scouted.`,
    mission.startsWounded && `Everyone starts with a wounded ${mission.startsWounded}.`,
    mission.startsStripped && 'The card that would start in play is destroyed.',
    mission.extraZombieCards &&
      `Each deck starts with ${zombieCards(mission.extraZombieCards)} more.`,
    mission.weaponLimit && `Only ${mission.weaponLimit} weapon may be prepared.`,
    mission.failsAtWave && `It is lost if anyone reaches wave ${mission.failsAtWave}.`,
    mission.deadline && `Turn ${mission.deadline} is the last.`,
    mission.goal.delivered && 'With no attackers, you may spend a card to deliver it.',
  ].filter((twist) => typeof twist === 'string');
}

export const missionWords = {
  title: (id: MissionId, difficulty: Difficulty = 'normal') =>
    noteList([id, STORY[id][0], difficulty !== 'normal' && difficulty]),
  goal: (id: MissionId, players: number) =>
    `${players > 1 ? 'Each of you must' : 'You must'} ${tasks(targetsOf(id, players))}.`,
  stillTo: (parts: readonly Target[]) => `had yet to ${tasks(parts)}`,
  whenMet: 'The mission is won when a turn ends with everyone there.',
  twists: twistsOf,
  measure: (measure: Measure) => MEASURES[measure][0],
  progress: ({ has, wanted }: GoalPart, isCeiling: boolean) =>
    isCeiling ? `${has} → ${wanted}` : `${Math.min(has, wanted)}/${wanted}`,
  mission: 'Mission',
  wave: (wave: number) => `Wave ${wave}`,
  shuffleHint: (turns: number, added: number, zombies: number, isShort: boolean) =>
    `${turns === 1 ? 'Next turn' : `In ${turns} turns`} the deck is reshuffled, and gains ${zombieCards(added)} with ${zombieCount(zombies)}.${isShort ? ' The zombie pile is too short, so 2 discarded cards will be destroyed.' : ''}`,
  shuffleIn: (turns: number) => (turns === 1 ? 'Next turn' : `In ${turns} turns`),
  adds: (zombies: number) => `+${zombies}`,
};
