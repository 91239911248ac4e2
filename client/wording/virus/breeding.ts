import type { Named } from '#shared/virus/facts.ts';
import type { Colour } from '#shared/virus/vocabulary.ts';
import { capitalised } from '../grammar.ts';
import { groupName } from './creatures.ts';
import { COLOURS } from './nouns.ts';

/** What the variants add to the ledger. */
export const breeding = {
  owedInAny: (owed: number) => `${owed} owed in rooms of any colour`,
  spared: (rooms: number) => `Your skill spares you the first ${rooms}.`,
  shares: 'What each colour breeds',
  share: (colour: Colour, figures: readonly Omit<Named, 'id'>[]) =>
    `${capitalised(COLOURS[colour])} rooms breed only their share: ${groupName(figures)}`,
};
