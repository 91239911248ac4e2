import { listed } from '#client/kit/grammar.ts';
import type { Zone } from '#shared/games/virus/content/clues.ts';
import { clueNumbered } from '#shared/games/virus/content/clues.ts';
import { COLOURS, counted, noun } from '../nouns.ts';

const ZONES: Record<Zone, string> = {
  innerRing: 'Four to seven steps from Start',
  outerRing: 'Six to nine steps from Start',
  outer: 'Six or more steps from Start',
  belt: 'Three to six rows up from Start',
  deep: 'Four or more rows up from Start',
  aisles: 'Two to five columns from Start, and not in its row',
  evenRows: 'An even number of rows up, and four or more steps from Start',
  evenColumns: 'An even number of columns across, and four or more steps from Start',
  west: 'West of Start',
  east: 'East of Start',
  front: 'In the three rows nearest Start',
  back: 'Beyond the three rows nearest Start',
  middle: 'Within two columns of Start',
  wings: 'More than two columns from Start',
  near: 'Within five steps of Start',
  far: 'More than five steps from Start',
};

export function clueText(number: number): string {
  const clue = clueNumbered(number);
  switch (clue.kind) {
    case 'openings':
      return `Has ${counted(clue.openings, 'opening')}`;
    case 'group':
      return `In a group of 3 or more ${COLOURS[clue.colour]} rooms`;
    case 'token':
      return `Has exactly one ${noun(clue.token)}`;
    case 'besideTrap':
      return 'Next to a trap';
    case 'filled':
      return 'Filled to 7 spaces by creatures';
    case 'zone':
      return ZONES[clue.zone];
    case 'beside':
      return `Next to a ${COLOURS[clue.colour]} room`;
    case 'empty':
      return 'Has no creatures';
  }
}

/** What to do about a clue that no room matches yet. */
function clueNeed(number: number): string {
  const clue = clueNumbered(number);
  switch (clue.kind) {
    case 'openings':
      return `with ${counted(clue.openings, 'opening')}`;
    case 'group':
      return `${COLOURS[clue.colour]}, joining two more ${COLOURS[clue.colour]} rooms`;
    case 'token':
      return `given one ${noun(clue.token)}`;
    case 'filled':
      return 'left to fill with creatures';
    case 'empty':
      return 'free of creatures';
    default:
      return clueText(number).replace(/^./, (first) => first.toLowerCase());
  }
}

export const clueWords = {
  text: clueText,
  subject: 'The antidote’s room…',
  inactive: (tokens: number) => `It counts once ${tokens} of them are on the map.`,
  conflict: (clues: readonly number[]) =>
    `No room can match ${listed(clues.map((clue) => `“${clueText(clue)}”`))}. Leave out a claim with Trust, or have one proved.`,
  noMatch: (active: readonly number[]) =>
    `No room matches. Build one: ${active.map(clueNeed).join('; ')}.`,
  matches: (rooms: number) =>
    rooms === 1 ? 'One room matches.' : `${rooms} rooms match, marked “?”. It must be just one.`,
};
