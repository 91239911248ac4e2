import { capitalised } from '#client/kit/grammar.ts';
import type { Named } from '#shared/games/virus/facts.ts';
import type { Colour } from '#shared/games/virus/vocabulary.ts';
import { COLOURS } from '../nouns.ts';
import { groupName } from './words.ts';

/** What the variants add to the ledger. */
export const breeding = {
  owedInAny: (owed: number) => `${owed} owed in rooms of any colour`,
  spared: (rooms: number) => `Your skill spares you the first ${rooms}.`,
  shares: 'What each colour breeds',
  share: (colour: Colour, figures: readonly Omit<Named, 'id'>[]) =>
    `${capitalised(COLOURS[colour])} rooms breed only their share: ${groupName(figures)}`,
};
