import { listed } from '#client/kit/grammar.ts';
import { clueText } from '../clues/words.ts';
import { counted } from '../nouns.ts';
import type { Wordings } from './words.ts';

export const clueLines = {
  labCompleted: ({ seat, clues }, name) =>
    `${name(seat)} completed a Lab: ${counted(clues, 'clue')}.`,
  clueShown: ({ clue, from }, name) => {
    if (!from) return `Clue: ${clueText(clue)}.`;
    const card = `${name(from.seat)}’s clue is “${clueText(clue)}”`;
    if (from.claim === undefined) return `${card}.`;
    return from.claim === clue
      ? `${card}, as claimed.`
      : `${card}, not “${clueText(from.claim)}”: a lie!`;
  },
  clueHidden: ({ seat }, name) => `${name(seat)} kept a clue in secret.`,
  suspected: ({ seat, suspect }, name) =>
    `${name(seat)} suspects ${suspect === undefined ? 'nobody now' : name(suspect)}.`,
  claimed: ({ seat, clue }, name) => `${name(seat)} claims “${clueText(clue)}”.`,
  claimWithdrawn: ({ seat, clue }, name) => `${name(seat)} no longer claims “${clueText(clue)}”.`,
  hiddenCluesLost: ({ seat, count }, name) =>
    `${counted(count, 'hiddenClue')} went with ${name(seat)}.`,
  tokenPlaced: ({ seat }, name) =>
    seat === undefined
      ? 'The claims single out one room: the antidote may be there.'
      : `${name(seat)} placed the token by the claims they trust.`,
  tokenRemoved: ({ lapsed }) =>
    lapsed
      ? 'The token is gone with the claim that it rested on.'
      : 'The antidote is not there: the token was false.',
  clueRejected: ({ seat, clue }, name) =>
    `${name(seat)} put back ${clue ? `the clue “${clueText(clue)}”` : 'a clue'}, in secret.`,
  cluesCancelled: ({ clues }) =>
    `${listed(clues.map((clue) => `“${clueText(clue)}”`))} cannot hold together, and are gone.`,
  antidoteAppeared: () => 'The clues single out one room: the antidote is there!',
  antidoteTaken: ({ seat }, name) => `${name(seat)} took the antidote.`,
  antidoteDropped: () => 'The antidote fell to the floor.',
} satisfies Partial<Wordings>;
