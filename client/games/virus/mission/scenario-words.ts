import { isolated, listed, sentences } from '#client/kit/grammar.ts';
import type { Demand, DemandState } from '#shared/games/virus/vocabulary.ts';
import { type Place, placeName } from '../map/place-words.ts';
import { noun } from '../nouns.ts';

/** A scenario's demand, and what to do next about it. */
export const scenarios = {
  titles: {
    reboot: 'Shut the Computer down',
    saveTheChild: 'Save the Child',
    captive: 'Save the Captive',
  } satisfies Record<Demand, string>,
  tasks: {
    reboot: 'shut the Computer down',
    saveTheChild: 'save the Child',
    captive: 'save the Captive',
  } satisfies Record<Demand, string>,
  states: { open: undefined, met: 'Done', failed: 'Failed' } satisfies Record<
    DemandState,
    string | undefined
  >,
  computer: (place: Place | undefined, lacking: readonly ('book' | 'explosive')[]) =>
    sentences([
      place ? `It is in ${placeName(place)}.` : 'It appears when the way out opens.',
      'It takes a book and an explosive.',
      lacking.length > 0 &&
        `You lack ${listed(lacking.map((good) => `the ${noun(good)}`))}, which the shop sells.`,
    ]),
  childToCome: (trapMarks: number) =>
    `It appears at the ${trapMarks > 0 ? 'next' : 'second'} trap mark, or on turn 4.`,
  reachChild: (place: Place) => `Reach it before a creature does, in ${placeName(place)}.`,
  leadChild: (name: string) => `It follows ${isolated(name)}, who must get out.`,
  captiveToCome: 'One of you will start far from the others.',
  freeCaptive: (name: string) => `${isolated(name)} must get out alive.`,
  neededForComputer: 'The Computer needs it.',
};
