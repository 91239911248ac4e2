import type { Mark } from '#client/kit/grammar.ts';
import { isolated, nameList, sentences } from '#client/kit/grammar.ts';
import type { HiddenClue } from '#shared/games/virus/board.ts';
import { counted } from '../nouns.ts';
import { clueText } from './words.ts';

export const spyWords = {
  /** The two are about as long, so that the card looks the same from a distance. */
  roles: {
    loyal: {
      name: 'You are loyal',
      aim: 'Get the antidote out of the lab. If it is the spy who carries it out, one of you must get out uninfected too. There may be no spy.',
    },
    spy: {
      name: 'You are the spy',
      aim: 'Get out uninfected while the antidote stays in. Or carry it out yourself, while every other hero stays inside or leaves infected.',
    },
  },
  title: 'Secrets',
  hold: 'Hold: role, clues',
  yourClues: 'Your hidden clues',
  noClues: 'None. Complete a Lab to draw one.',
  reading: {
    title: 'Your role is secret',
    help: 'One of you may be a spy, and may lie. Make sure that nobody can see your screen.',
    hold: 'Hold to read your role',
    holdFirst: 'Hold the purple button first, to read your role and how it wins.',
    done: 'I have read it',
  },
  suspect: 'Suspect',
  whom: 'Whom do you suspect?',
  bindsNobody: 'Everyone sees it, and it binds nobody. Press the same name again to take it back.',
  suspects: (name: string) => `Suspects ${isolated(name)}`,
  suspectedBy: (names: readonly string[]) =>
    names.length > 0 ? `Suspected by ${nameList(names)}` : '',
  claim: 'Claim',
  claimHint: 'Say what one of your clues is, truly or not',
  nothingToClaim: 'You hold no hidden clue. Complete a Lab to draw one.',
  trust: 'Trust',
  trustHint: 'Place the token from just the claims that you believe',
  nothingToTrust: 'Nobody has claimed a clue yet.',
  heldClue: <T>(card: number, clue: number | undefined, stressed: Mark<T>) => [
    `Card ${card}: `,
    stressed(clue ? clueText(clue) : ''),
  ],
};

export const claimWords = {
  topics: {
    openings: 'Its openings',
    group: 'Its colour group',
    neighbours: 'What it is next to',
    zone: 'Where it lies',
    token: 'A door or breach',
    creatures: 'Its creatures',
  },
  title: 'Say what your clue is',
  back: '‹ Back',
  withdraw: 'Withdraw the claim',
  provePrice: 'Everyone sees the card.',
  card: (number: number) => `Card ${number}`,
  standing: ({ claim, underToken }: HiddenClue) =>
    sentences([
      claim ? `You are saying: “${clueText(claim)}”.` : 'It is free, and need not be true.',
      underToken && 'The token rests on that, so it cannot be changed.',
    ]),
  prove: (cubes: number) => `Prove it: ${counted(cubes, 'cube')}`,
  trustTitle: 'Whom do you believe?',
  howToTrust: 'Leave out the claims that you doubt. The face-up clues always count.',
  notSingledOut: 'The clues that you trust must single out one room.',
  placeToken: 'Place the token',
  claimBy: (name: string, clue: number) => `${isolated(name)}: ${clueText(clue)}`,
};
