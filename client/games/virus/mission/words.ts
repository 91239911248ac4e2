import type { Mark } from '#client/kit/grammar.ts';
import { clauses, isolated } from '#client/kit/grammar.ts';
import { clueText } from '../clues/words.ts';
import { breeding } from '../creatures/breeding-words.ts';
import type { Place } from '../map/place-words.ts';
import { placeName } from '../map/place-words.ts';
import { scenarios } from './scenario-words.ts';

const EXIT_TASKS = [
  'Activate Exit A or B',
  'Hold A and B at once',
  'Hold A and B at once, with three heroes',
];

const says = (name: string): string => `${isolated(name)} says: `;

export const missionWords = {
  scenarios,
  breeding,
  title: (ofOpponents: boolean) => (ofOpponents ? 'The heroes’ mission' : 'Mission'),
  variants: (amount: number) => `Variants in play: ${amount}`,
  done: 'Done',
  openWayOut: 'Open the way out',
  findClues: 'Find clues',
  takeAntidote: 'Take the antidote',
  getItOut: 'Get it out',
  onlyExit: 'Activate Exit A, all together',
  notAppeared: 'Appears when just one room fits the clues',
  exits: (activations: number) => EXIT_TASKS[activations - 1],
  claim: (name: string, clue: number) => `${says(name)}${clueText(clue)}`,
  /** It may be somebody's claim, and may count only once so many tokens are on the map. */
  clue: <T>(clue: number, sayer: string | undefined, awaited: number | false, claim: Mark<T>) => [
    sayer && claim(says(sayer)),
    clueText(clue),
    awaited !== false && ` (once ${awaited} are on the map)`,
  ],
  joinCorners: (corners: number) => `Join ${corners} purple Lab corners to draw one`,
  carrier: (name: string) => `${isolated(name)} has it`,
  liesIn: (place: Place, onClaims: boolean) =>
    clauses([`In ${placeName(place)}`, onClaims && 'if the claims are true']),
  deadline: (turn: number) => `Through Start, by turn ${turn}`,
};
