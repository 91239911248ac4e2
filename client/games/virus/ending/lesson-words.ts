import type { WoundCause } from '#shared/games/virus/vocabulary.ts';
import { CAUSES, REMEDIES } from '../heroes/harm-words.ts';
import { counted } from '../nouns.ts';
import type { SpyDefeat } from './words.ts';

export const lessonWords = {
  title: 'Next time',
  died: (cause: WoundCause, wounds: number, all: number) =>
    `${wounds} of your ${counted(all, 'wound')} came from ${CAUSES[cause]}: ${REMEDIES[cause]}.`,
  wayShut: (needsBoth: boolean) =>
    `The way out was never opened: make for ${needsBoth ? 'both Exits' : 'an Exit'} from the first turn, and activate ${needsBoth ? 'them under the same clock' : 'it'}.`,
  noClue: (corners: number) =>
    `No clue was in play at the end: keep the cards with a purple corner, and lay ${corners} of them so that the corners meet.`,
  cluesNotShared:
    'The antidote was never found: claim your clues early, and leave out the claims that you doubt.',
  notSingledOut: (rooms: number) =>
    rooms === 0
      ? 'No room matched the clues: build one that does, and the antidote appears in it.'
      : `${counted(rooms, 'room')} still matched the clues: one more Lab would have narrowed them down.`,
  notCarriedOut: (rooms: number) =>
    `The antidote ended ${rooms > 0 ? `${counted(rooms, 'room')} from` : 'in'} Start: save cubes and buy adrenaline for the run, and flee from creatures instead of fighting them.`,
  leftLying: (rooms: number) =>
    `The antidote lay ${counted(rooms, 'room')} from Start with nobody carrying it: find it sooner, by building Labs from the first turns, and go for it at once.`,
  leftTooSoon:
    'You left with the antidote still inside: there is no way back in, so stay until it is carried out.',
  deckOut: 'The room deck is a second clock: discard fewer cards at the shop once it runs low.',
  scenario:
    'The antidote alone does not win a scenario: see to its demand first, while there are turns to spare.',
  stolen:
    'The spy carried the antidote: let a hero whom you trust take it, or follow the carrier out with few wounds.',
  spy: {
    neverLeft: 'A spy wins only from outside: help to open the way out, and leave in time.',
    infected: 'Any wound may be infected, and that undid you: leave the fighting to the loyal.',
    followed: 'A loyal hero got out after you: take the antidote out as late as you can.',
    antidoteOut:
      'The antidote got out in loyal hands: mislead them with your claims, or carry it yourself.',
  } satisfies Record<SpyDefeat, string>,
};
