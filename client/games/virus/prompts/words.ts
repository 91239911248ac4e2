import { capitalised, clauses, isolated } from '#client/kit/grammar.ts';
import type { Creature } from '#shared/games/virus/board.ts';
import type { Urge } from '#shared/games/virus/vocabulary.ts';
import { creatureWords, groupName } from '../creatures/words.ts';
import { counted } from '../nouns.ts';

const SENSING = { sight: 'sees heroes', smell: 'smells a hero', hearing: 'hears cubes' };

const TAP_OR_ACCEPT = 'Tap a lit room, or accept the suggestion.';

export const promptWords = {
  accept: 'Accept',
  acceptRest: 'Accept the rest',
  acceptRestHint: 'Take this suggestion, and all your other creature suggestions in this phase',
  tie: (sense: Urge) =>
    sense === 'will'
      ? {
          title: 'Lead the group',
          help: 'The marked group has a Leader, so it goes where you say. Tap a lit room, or an empty cell to draw a room there.',
        }
      : {
          title: 'Break the tie',
          help: `The marked group ${SENSING[sense]} equally well in more than one direction. Tap the room it steps into.`,
        },
  order: {
    title: 'Which group moves first?',
    help: 'Some of these groups may meet, so the order matters. Tap the one to move next.',
  },
  trap: {
    title: 'Lay a trap',
    help: 'The event bears the trap mark. Tap a cell: you will see the trap once it is down.',
  },
  clover: 'Use a clover?',
  cloverHelp:
    'The creatures are about to follow the arrows. Tap a group to take one step off its move.',
  keepClover: 'Keep it',
  squeeze: 'Who squeezes in?',
  squeezeHelp: 'The next room cannot hold all of the marked group.',
  squeezing: (entering: readonly Creature[], pushed: readonly Creature[]) =>
    clauses([
      capitalised(groupName(entering)),
      pushed.length > 0 && `pushing out ${groupName(pushed)}`,
    ]),
  victim: 'Verduko strikes',
  victimHelp: 'These heroes are equally near. Who takes the 1 damage?',
};

export const placementWords = {
  exitBoss: 'A Boss guards an Exit',
  exitBossHelp: `Pick the Leader whose figure it takes out of the pool. ${TAP_OR_ACCEPT}`,
  exitLeader: 'A Leader guards an Exit',
  exitLeaderHelp: `Pick it from the pool. In your go you can crown it your Boss. ${TAP_OR_ACCEPT}`,
  brood: 'A minion joins the Boss',
  broodHelp: `Pick it from the pool. ${TAP_OR_ACCEPT}`,
  opening: (left: number) => `Place ${counted(left, 'creature')}`,
  openingHelp: (asBoss: boolean) =>
    `${asBoss ? 'Set your minions in the heroes’ way' : 'The lab is not empty, and the Lead says who lurks where'}. ${TAP_OR_ACCEPT}`,
  trap: (left: number) => `The trap releases ${counted(left, 'minion')}`,
  ambush: (left: number) => `The event brings ${counted(left, 'minion')}`,
  ambushHelp: 'You pick what kind comes. Take the suggestion, or choose another.',
  trapHelp: (asBoss: boolean) =>
    `${asBoss ? 'They are yours' : 'You laid it'}, so you pick them. ${TAP_OR_ACCEPT}`,
  breed: (owed: number, asBoss: boolean) =>
    `${counted(owed, 'creature')} ${asBoss ? 'to place' : 'owed'}`,
  extraHelp: `With no clock, the event deck sends extra creatures, in any colour. ${TAP_OR_ACCEPT}`,
  anyColour: (owed: number) => `${owed} may go in a room of any colour.`,
  ownBreedHelp: `Each coloured room or trap with your cubes breeds one. ${TAP_OR_ACCEPT}`,
  breedHelp: (debtor: string) =>
    `Each coloured room or trap with ${isolated(debtor)}’s cubes breeds one. ${TAP_OR_ACCEPT}`,
  asBoss: (leader: Creature) =>
    `${creatureWords.title(leader)}’s figure. A Boss has a hidden card, and not the Leader’s power.`,
  move: 'Move a group',
  moveHelp: 'Move a group one step instead.',
  tapARoom: 'Tap a lit room.',
  sameRoom: 'In the suggested room',
};
