import { isolated, listed, nameList, noteList, plural } from '#client/kit/grammar.ts';
import type { Wound } from '#shared/games/virus/board.ts';
import type { Winner } from '#shared/games/virus/facts.ts';
import type { Figures } from '#shared/games/virus/heroes/figures.ts';
import type { Ending, HeroStatus, Role, SpyVictory } from '#shared/games/virus/vocabulary.ts';
import { distinct } from '#shared/lists.ts';
import { clueText } from '../clues/words.ts';
import { CAUSES } from '../heroes/harm-words.ts';
import { counted } from '../nouns.ts';
import type { AwardName } from './awards.ts';

const ESCAPES = {
  all: 'The antidote is out of the lab. Everyone wins, the dead and infected too.',
  heroes: 'The antidote is out of the lab. The heroes win, the dead and infected too.',
  loyal: 'The antidote is out, and the loyal heroes win.',
};

const SHORTFALLS = {
  computerRuns: 'the Computer was never shut down',
  childDied: 'the Child did not survive',
  childLeftBehind: 'nobody led the Child out',
  captiveDied: 'the Captive died',
  captiveLeftBehind: 'the Captive never got out',
};
export type Shortfall = keyof typeof SHORTFALLS;

const DEFEATS = {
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

export const endingWords = {
  victory: 'Victory',
  defeat: 'Defeat',
  spyWins: 'The spy wins',
  bossWins: 'The Boss wins',
  best: 'Best Player',
  trainAgain: 'Try the training again',
  realGame: 'Play a real game',
  reason: (reason: Exclude<Ending, 'scenarioFailed'>, winners: keyof typeof ESCAPES) =>
    reason === 'escaped' ? ESCAPES[winners] : DEFEATS[reason],
  scenarioFailed: (antidoteOut: boolean, shortfalls: readonly Shortfall[]) =>
    `${antidoteOut ? 'The antidote is out, but the' : 'The'} scenario is lost: ${listed(shortfalls.map((one) => SHORTFALLS[one]))}.`,
  noSpy: 'There was no spy.',
  slayer: (name: string) => `${isolated(name)}’s Boss killed the last hero, so the win is theirs.`,
  bossesWon: (names: readonly string[]) =>
    `${listed(names.map(isolated))} ${plural(names.length, { one: 'wins as the Boss player', other: 'share the win as Boss players' })}.`,
  bestPlayer: (name: string) => `${isolated(name)} is the Best Player.`,
  spyWon: (name: string, victory: SpyVictory) =>
    `${isolated(name)}, the spy, ${SPY_VICTORIES[victory]}. The spy wins alone.`,
  spyLost: (name: string, defeat: SpyDefeat) =>
    `${isolated(name)}, the spy, ${SPY_DEFEATS[defeat]}.`,
  bossPlayer: (name: string, won: boolean) => `${isolated(name)}: ${won ? 'won' : 'lost'}`,
  wounds: (wounds: readonly Wound[], infected: boolean) => {
    if (wounds.length === 0) return 'Not a scratch.';
    const causes = listed(distinct(wounds.map(({ cause }) => CAUSES[cause])));
    return `${counted(wounds.length, 'wound')}, from ${causes}. ${infected ? 'Infected' : 'Not infected'}.`;
  },
  fate: (name: string, status: HeroStatus, carries: boolean) =>
    `${isolated(name)}: ${FATES[status]}${carries ? ' with the antidote' : ''}`,
  role: (role: Role, won: boolean) => noteList([ROLES[role], won ? 'won' : 'lost']),
  /** What a card was, beside all that was said of it. */
  testimony: (held: number, claims: readonly number[]) => {
    if (claims.length === 0) return `Made no claim, and held ${quoted(held)}.`;
    if (claims.every((claim) => claim === held)) return `Told the truth: ${quoted(held)}.`;
    const said = claims.map((claim) =>
      claim === held ? 'told the truth' : `claimed ${quoted(claim)}`,
    );
    return `Lied: held ${quoted(held)}, and ${said.join(', then ')}.`;
  },
};

export const unmaskingWords = {
  title: 'The masks come off',
  stages: {
    suspicions: 'Suspicions',
    infection: 'The wounds are turned over',
    spy: 'The spy',
    lie: 'A lie',
  },
  suspected: (name: string, by: readonly string[]) =>
    `${isolated(name)} was suspected by ${listed(by.map(isolated))}.`,
  noSuspicion: 'Nobody was suspected.',
  infected: (name: string) => `${isolated(name)} was infected.`,
  noInfection: 'Nobody was infected.',
  spy: (name: string) => `It was ${isolated(name)}.`,
  lie: (name: string, held: number, claims: readonly number[]) =>
    `${isolated(name)} held ${quoted(held)}, and claimed ${listed(claims.filter((claim) => claim !== held).map(quoted))}.`,
  skip: 'Skip to the result',
};

export const keepsakeWords = {
  awards: {
    courier: { name: 'Courier', why: () => 'carried the antidote out' },
    kills: { name: 'Exterminator', why: (kills: number) => `killed ${counted(kills, 'creature')}` },
    clues: { name: 'Scientist', why: (clues: number) => `drew ${counted(clues, 'clue')}` },
    explored: { name: 'Architect', why: (rooms: number) => `laid ${counted(rooms, 'room')}` },
    wounds: {
      name: 'Hard to kill',
      why: (wounds: number) => `lived through ${counted(wounds, 'wound')}`,
    },
    income: { name: 'Quartermaster', why: (income: number) => `earned ${income}` },
  } satisfies Record<AwardName, { name: string; why(amount: number): string }>,
  award: (name: string, why: string) => `${name}: ${why}`,
  figures: ({ steps = 0, explored = 0, throws = 0, kills = 0, clues = 0, income = 0 }: Figures) =>
    noteList([
      steps > 0 && counted(steps, 'step'),
      explored > 0 && `${counted(explored, 'room')} laid`,
      throws > 0 && counted(throws, 'throw'),
      kills > 0 && counted(kills, 'kill'),
      clues > 0 && counted(clues, 'clue'),
      income > 0 && `${income} income`,
    ]),
  picture: 'The lab as it ended',
  save: 'Save the picture',
  share: 'Share',
  fileName: 'virus-lab.png',
  site: 'Virus Lab',
  headlines: {
    heroes: 'The antidote is out',
    spy: 'The spy wins',
    boss: 'The Boss wins',
    nobody: 'Lost in the lab',
  } satisfies Record<Winner, string>,
  caption: (turn: number, rooms: number, names: readonly string[]) =>
    noteList([`Turn ${turn}`, counted(rooms, 'room'), nameList(names)]),
};
