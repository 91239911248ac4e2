import { capitalised } from '#client/kit/grammar.ts';
import type { Demand } from '#shared/games/virus/vocabulary.ts';
import { bossName } from '../creatures/boss-words.ts';
import { groupName } from '../creatures/words.ts';
import { counted, noun } from '../nouns.ts';
import { skillWords } from '../variants/skills/words.ts';
import type { Wordings } from './words.ts';

const DEMANDS: Record<Demand, { laid: string; met: string; failed: string }> = {
  reboot: {
    laid: 'The Computer is on the map: it must be shut down.',
    met: 'The Computer is shut down!',
    failed: 'The Computer can no longer be shut down.',
  },
  saveTheChild: {
    laid: 'A Child is lost in the lab, and must be brought out alive.',
    met: 'The Child is safe!',
    failed: 'The Child is lost.',
  },
  captive: {
    laid: 'The Captive’s room is on the map.',
    met: 'The Captive is safe!',
    failed: 'The Captive is lost.',
  },
};

export const variantLines = {
  cardTurnedUp: ({ seat }, name) => `${name(seat)} turned a card face up.`,
  reinforced: ({ number, count }) =>
    `The event deck shows ${number}: ${count || 'no'} extra ${noun('creature', count)}.`,
  cameBack: ({ seat }, name) => `${name(seat)} is back in the lab.`,
  changedSides: ({ seat }, name) => `${name(seat)} changed sides, and now plays a Boss.`,
  crowned: ({ seat, creature, card }, name) =>
    `${name(seat)} made ${groupName([{ ...creature, boss: false }])} their Boss: ${bossName(card.name)}.`,
  uncrowned: ({ seat }, name) => `${name(seat)} took their Boss card back, leaving a Leader.`,
  mutated: ({ seat, was }, name) =>
    `${name(seat)} discarded a Boss card to turn ${groupName([was])} into a Leader.`,
  bossCardDrawn: ({ seat }, name) => `${name(seat)} drew a new Boss card.`,
  bossHurt: ({ creature, damage }) =>
    `${capitalised(groupName([creature]))} lost ${counted(damage, 'hitPoint')}.`,
  bossHealed: ({ creature }) => `${capitalised(groupName([creature]))} rested, and healed 1.`,
  roomDrawn: () => 'A room was drawn from the deck, and laid in an empty cell.',
  noRoomFits: () => 'No room in the deck fits there, so the move failed.',
  scenarioRoomLaid: ({ demand }) => DEMANDS[demand].laid,
  demandMet: ({ demand }) => DEMANDS[demand].met,
  demandFailed: ({ demand }) => DEMANDS[demand].failed,
  captured: ({ seat }, name) => `${name(seat)} is the Captive, and must get out alive.`,
  childMoved: ({ flees }) => (flees ? 'The Child ran from a creature.' : 'The Child wandered on.'),
  childFollows: ({ seat }, name) => `The Child now follows ${name(seat)}.`,
  smokeUsed: ({ seat }, name) => `${name(seat)} filled a room with smoke.`,
  resolved: ({ seat, token }, name) => `${name(seat)} used Resolution: the ${noun(token)} counts.`,
  caughtMorbo: ({ seat }, name) =>
    `${name(seat)} carries Morbo, which wounds others in their room.`,
  roomSlid: () => 'A rotating room slid away, with all who were in it.',
  bid: ({ seat, skill, cubes }, name) =>
    `${name(seat)} bid ${counted(cubes, 'cube')} on ${skillWords.name(skill)}.`,
  skillTaken: ({ seat, skill, cubes }, name) =>
    `${name(seat)} took ${skillWords.name(skill)}${cubes > 0 ? ` for ${counted(cubes, 'cube')}` : ''}.`,
} satisfies Partial<Wordings>;
