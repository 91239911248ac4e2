import type { Side } from '#shared/games/virus/map/grid.ts';
import type { EdgeAction } from '#shared/games/virus/map/token-legality.ts';
import type { PromptKind } from '#shared/games/virus/prompts.ts';
import type { Harm } from '../heroes/harm-words.ts';
import { harmText } from '../heroes/harm-words.ts';
import type { Place } from '../map/place-words.ts';
import { placeName } from '../map/place-words.ts';
import { counted, SIDES } from '../nouns.ts';

const VERBS: Partial<Record<PromptKind, string>> = {
  trapCell: 'Lay the trap in',
  clover: 'Slow the group in',
  order: 'Move first the group in',
  tie: 'Send the group to',
  comeBack: 'Come back in',
  turnRoom: 'The new room goes in',
  computerRoom: 'Put the Computer in',
  childRoom: 'Put the Child in',
  captiveRoom: 'Put the Captive in',
  childStep: 'Move the Child to',
  slideRoom: 'Slide the room to',
};

const EDGE_WORK = {
  breach: 'Breach the wall',
  placeDoor: 'Fit the door',
  placeBarrier: 'Put up the barrier',
  changeBars: 'Change the bars',
  removeBarrier: 'Remove the barrier',
};

/** What a step would cost. */
export interface Toll extends Harm {
  shields: number;
}

function price(toll: Toll): string {
  return toll.wounds === 0 && toll.shields > 0 ? counted(toll.shields, 'shield') : harmText(toll);
}

/** The places that can be tapped: what a screen reader calls each, and its tag on the map. */
export const targetWords = {
  choose: (kind: PromptKind, moves: boolean, place: Place) =>
    `${VERBS[kind] ?? (moves ? 'Move the group in' : 'Place it in')} ${placeName(place)}`,
  suggested: 'Suggested',
  price,
  findsAntidote: 'Finds the antidote',
  completesLab: 'Completes a Lab',
  noFit: 'No card fits',
  pickCard: 'Pick a card',
  wayOut: 'Way out',
  takeWayOut: 'Take the way out',
  confirmLeaving: 'No return: tap again',
  noSafeWay: 'There is no safe, open way there.',
  noCubes: 'You have no cubes left.',
  explore: (side: Side) => `Explore ${SIDES[side]}`,
  move: (side: Side, toll: Toll | false) =>
    toll ? `Move ${SIDES[side]}: ${price(toll)}` : `Move ${SIDES[side]}`,
  flee: (side: Side, toll: Toll) => `Flee ${SIDES[side]}: ${price(toll)}`,
  confirmStep: (toll: Toll) => `${price(toll)}: tap again`,
  walk: (cubes: number) => `Walk there for ${counted(cubes, 'cube')}`,
  confirmWalk: (cubes: number, arrives: boolean) =>
    `${counted(cubes, 'cube')}${arrives ? '' : ', part way'}: tap again`,
  edge: (action: EdgeAction) =>
    action.type === 'workDoor'
      ? `${action.closed ? 'Close' : 'Open'} the ${SIDES[action.side]} door`
      : `${EDGE_WORK[action.type]} to the ${SIDES[action.side]}`,
  aim: (place: Place) => `Aim at ${placeName(place)}`,
  aiming: 'Aiming',
  target: 'Target',
};
