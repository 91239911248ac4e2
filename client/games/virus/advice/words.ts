import { capitalised, clauses, isolated, listed } from '#client/kit/grammar.ts';
import type { BotGoal } from '#shared/games/virus/ai/goals.ts';
import type { RoomCard } from '#shared/games/virus/board.ts';
import type { CommandOf } from '#shared/games/virus/commands.ts';
import { MAJOR_RECOVERS } from '#shared/games/virus/economy/advantages.ts';
import { LATE_START_SECONDS } from '#shared/games/virus/limits.ts';
import type { Side } from '#shared/games/virus/map/grid.ts';
import type { Demand } from '#shared/games/virus/vocabulary.ts';
import { GOODS, type Loadout, PIECES, type Purpose } from '#shared/games/virus/vocabulary.ts';
import { cardName } from '../building/words.ts';
import type { Harm } from '../heroes/harm-words.ts';
import { harmText } from '../heroes/harm-words.ts';
import { type Place, placeName } from '../map/place-words.ts';
import { counted, phaseEnd, SIDES } from '../nouns.ts';

/** What a player calls out, or a bot says that it means to do. */
export const botWords = {
  wayIsOpen: 'The way out is open already.',
  wayIsShut: 'The way out is still shut.',
  noAntidote: 'The antidote does not lie anywhere just now.',
  purposes: {
    exit: (place) => `I’ll take ${placeName(place)}.`,
    holding: (place) => `I’m holding ${placeName(place)} until the way out opens.`,
    labs: () => 'I’ll build a Lab for a clue.',
    site: () => 'I’ll try to build the room in the clues.',
    errand: (place) => `I’ll see to the scenario, in ${placeName(place)}.`,
    antidote: () => 'Going for the antidote.',
    cover: () => 'I’ll back up the run for the antidote.',
    escort: () => 'I’ll stay with the antidote, and help.',
    home: () => 'I’m heading out through Start.',
    wait: () => 'I’ll leave the antidote to others, and stay out of the way.',
    follow: () => 'On my way.',
    activate: () => 'Activate now!',
    help: () => 'Help!',
    bullets: () => 'Need bullets.',
    stay: () => 'Wait.',
    go: () => 'Go on.',
    out: () => 'Everyone out!',
    thanks: () => 'Thanks!',
    doubt: (_, liars) => `${listed(liars.map(isolated))} lied. I’ll go by the other clues.`,
  } satisfies Record<Purpose, (place: Place, liars: string[]) => string>,
};

const piecesIn = (loadout: Loadout): string =>
  listed(PIECES.flatMap((kind) => (loadout[kind] ? counted(loadout[kind], kind) : [])));

export const hintWords = {
  title: 'Hint',
  ask: 'Ask for a hint',
  take: 'Do it',
  marksScore: 'Your daily score will be marked “with hints”.',
  unloaded: 'The hint could not be loaded. Reload the page.',
  none: 'There is nothing to decide just now.',
  goals: {
    exit: (place) => `Make for ${placeName(place)}, to open the way out.`,
    labs: () =>
      'You need a clue: collect Lab cards and join their corners. Meanwhile earn, and keep ahead of the creatures.',
    site: () => 'No room matches the clues, so build one that does.',
    antidote: (place) => `Fetch the antidote from ${placeName(place)}.`,
    errand: (place) => `The scenario needs you in ${placeName(place)}.`,
    home: () => 'Carry the antidote out through Start.',
  } as Partial<Record<BotGoal['purpose'], (place: Place) => string>>,
  move: (side: Side) => `Move ${SIDES[side]}.`,
  explore: (side: Side, card: RoomCard) => `Explore ${SIDES[side]} with the ${cardName(card)}.`,
  fight: (loadout: Loadout) => `Throw ${piecesIn(loadout)}.`,
  shoot: (place: Place, loadout: Loadout) =>
    `Shoot at ${placeName(place)} with ${piecesIn(loadout)}.`,
  barrier: (side: Side, bars: number) =>
    `Put a barrier with ${counted(bars, 'bar')} to the ${SIDES[side]}.`,
  clover: (place: Place) => `Spend a clover to slow the group in ${placeName(place)}.`,
  mend: ({ cubes }: CommandOf<'mend'>) =>
    `Take an Advantage to mend a ${cubes > 0 ? 'cube' : 'bullet'}.`,
  spend: ({ kills, dodges, flee }: CommandOf<'spend'>) =>
    `${capitalised(clauses([kills.length > 0 && `kill ${kills.length}`, dodges.length > 0 && `dodge ${dodges.length}`, flee && 'flee']) || 'finish the throw')}.`,
  buy: ({ discards, flips, basket }: CommandOf<'buy'>) => {
    const goods = GOODS.flatMap((good) => (basket[good] ? counted(basket[good], good) : []));
    const parts = [
      discards.length > 0 && `discard ${counted(discards.length, 'card')}`,
      flips.length > 0 && `flip ${flips.length}`,
      `buy ${listed(goods) || 'nothing'}`,
    ];
    return `${capitalised(clauses(parts))}.`;
  },
  breach: (side: Side) => `Breach the wall to the ${SIDES[side]}.`,
  door: (side: Side, closed: boolean) =>
    `${closed ? 'Close a' : 'Open the'} door to the ${SIDES[side]}.`,
  removeBarrier: (side: Side) => `Remove the barrier to the ${SIDES[side]}.`,
  plant: (count: number) => `Plant ${counted(count, 'explosive')}, and then leave the room.`,
  place: (place: Place) => `Pick ${placeName(place)}.`,
  redraw: 'This card is worth an Advantage to redraw.',
  keep: 'Keep it.',
  accept: 'Take the suggestion.',
  lateStart: `Start ${LATE_START_SECONDS} s late, to get a flipped card back. You will have to be quick.`,
  recoverCards: `Take a Major Advantage for ${MAJOR_RECOVERS} flipped cards. Your game ends a turn sooner.`,
  search: 'Search this room.',
  activate: 'Activate this room.',
  takeAntidote: 'Take the antidote.',
  leave: 'Leave the lab.',
  useAdrenaline: 'Use adrenaline.',
  done: 'Stop here, and end your turn.',
};

const saved = (demands: readonly Demand[]): string =>
  listed(demands.map((one) => (one === 'captive' ? 'the Captive' : 'the Child')));

export const adviceWords = {
  outWithSpy:
    'The antidote is out. If a spy took it, the loyal win only if one of them gets out uninfected.',
  won: 'The antidote is out, and you have won. The game ends with this turn.',
  wonRace: 'The team has won. The Best Player is the last to get out uninfected.',
  failed: 'The scenario is lost, so the team can no longer win.',
  notYet: (carries: boolean) =>
    carries
      ? 'Leaving with the antidote does not win yet.'
      : 'The antidote is out, but that does not win yet.',
  demand: (title: string, step: string) => `${title}: ${step}`,
  leaveToSave: (demands: readonly Demand[]) =>
    `Get back to Start and leave: that saves ${saved(demands)}.`,
  computerFirst: (demands: readonly Demand[]) =>
    `Leaving saves ${saved(demands)}, but only you hold a book and an explosive. First shut the Computer down, or give them to a team-mate.`,
  wayShut: 'You have the antidote, but the way out is still shut. The Exits open it.',
  shutDown: 'The Computer is here. Press Shut down.',
  due: (harm: Harm, clocked: boolean) => `Due at ${phaseEnd(clocked)}: ${harmText(harm)}.`,
  done: (clocked: boolean) =>
    clocked
      ? 'You are done. The clock ends early once everyone is.'
      : 'You have passed. The creatures move once everyone has.',
  holdingExit: (clocked: boolean) =>
    `You hold this Exit until you move or ${clocked ? 'the clock ends' : 'everyone has passed'}.`,
  noCubes: (clocked: boolean, hasAdrenaline: boolean) =>
    `You are out of cubes. ${hasAdrenaline ? 'Adrenaline gives more, for a wound. Or press' : 'Press'} ${clocked ? 'Done' : 'Pass'} to end your turn.`,
  pass: 'Take your time. Press Pass when you have done enough.',
  testToken: 'Press Antidote: every claimed card turns face up, and you learn whether it is real.',
  take: 'The antidote is here. Press Antidote to take it.',
  activate: 'This is an Exit. Press Activate.',
  leave: 'Get back to Start and leave!',
  firstTurn: 'Tap a lit room to move. Tap a dashed cell, then a card, to explore.',
  lateStart: (seconds: number) => `Your late start: ${seconds} s to wait.`,
};

export const firstGameWords = {
  showAllHint: 'Shows every good and every Advantage from now on',
  allGoods: 'Show all goods and Advantages',
  advantages: 'Advantages…',
  income:
    'Laying and searching rooms earned this. Spend it now, or lose it. The basket holds a suggestion.',
  flips: 'Flipping a room card is an Advantage: it pays now, but a flipped card cannot be laid.',
  redraw:
    'An Advantage draws another event. It flips one of your room cards, which then cannot be laid.',
  lead: 'You are the Lead this turn, so you alone see the event first. The Lead passes on each turn.',
};
