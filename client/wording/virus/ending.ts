import { distinct } from '#shared/lists.ts';
import type { Wound } from '#shared/virus/board.ts';
import type { Ending, HeroStatus, Role, SpyVictory } from '#shared/virus/vocabulary.ts';
import { isolated, listed, noteList, sentences } from '../grammar.ts';
import { clueText } from './clues.ts';
import { CAUSES } from './harm.ts';
import { counted } from './nouns.ts';

const REASONS: Record<Ending, string> = {
  escaped: 'The antidote is out of the lab. Everyone wins, the dead and infected too.',
  timeUp: 'Time ran out with the antidote still inside, and the lab blew up.',
  deckOut: 'The room deck ran out before the antidote was out.',
  nobodyInside: 'No hero is left in the lab, and the antidote is still in there.',
};

const SPY_VICTORIES: Record<SpyVictory, string> = {
  antidoteInside: 'got out uninfected, and the antidote stayed inside',
  leftAlone: 'carried the antidote out, and nobody else got out',
  othersInfected: 'carried the antidote out, and everyone else who got out was infected',
};

const SPY_DEFEATS = {
  neverLeft: 'never got out',
  infected: 'got out infected',
  followed: 'carried it out, but a loyal hero got out uninfected too',
  antidoteOut: 'could not keep it in',
};
export type SpyDefeat = keyof typeof SPY_DEFEATS;

const FATES: Record<HeroStatus, string> = {
  inside: 'still inside',
  left: 'got out',
  dead: 'died',
  lost: 'lost in the lab',
};

const ROLES: Record<Role, string> = { spy: 'The spy', loyal: 'Loyal' };

const quoted = (clue: number): string => `“${clueText(clue)}”`;

export const ending = {
  victory: 'Victory',
  defeat: 'Defeat',
  spyWins: 'The spy wins',
  trainAgain: 'Try the training again',
  realGame: 'Play a real game',
  story: (reason: Ending, spyMode: boolean) =>
    sentences([REASONS[reason], spyMode && 'There was no spy.']),
  spyWon: (name: string, victory: SpyVictory) =>
    `${isolated(name)}, the spy, ${SPY_VICTORIES[victory]}. The spy wins alone.`,
  spyLost: (reason: Ending, name: string, defeat: SpyDefeat) =>
    sentences([
      reason === 'escaped' ? 'The antidote is out, and the loyal heroes win.' : REASONS[reason],
      `${isolated(name)}, the spy, ${SPY_DEFEATS[defeat]}.`,
    ]),
  wounds: (wounds: readonly Wound[], infected: boolean) => {
    if (wounds.length === 0) return 'Not a scratch.';
    const causes = listed(distinct(wounds.map(({ cause }) => CAUSES[cause])));
    return `${counted(wounds.length, 'wound')}, from ${causes}. ${infected ? 'Infected' : 'Not infected'}.`;
  },
  fate: (name: string, status: HeroStatus, carries: boolean) =>
    `${isolated(name)}: ${FATES[status]}${carries ? ' with the antidote' : ''}`,
  role: (role: Role, won: boolean) => noteList([ROLES[role], won ? 'won' : 'lost']),
  lied: (lies: readonly number[], held: number) =>
    `Lied: claimed ${listed(lies.map(quoted))}, but held ${quoted(held)}.`,
  toldTruth: (held: number) => `Told the truth: ${quoted(held)}.`,
  keptQuiet: (held: number) => `Made no claim, and held ${quoted(held)}.`,
};
