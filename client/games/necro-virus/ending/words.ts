import { clauses, isolated, listed } from '#client/kit/grammar.ts';
import type { EndingCause } from '#shared/games/necro-virus/board.ts';
import type { GoalPart } from '#shared/games/necro-virus/missions/goals.ts';
import type { ScorePart } from '#shared/games/necro-virus/missions/scores.ts';
import { missionWords } from '../missions/words.ts';
import { counted } from '../nouns.ts';

const CAUSES: Record<EndingCause, (round: number) => string> = {
  goal: (round) => `The goal was met as round ${round} ended.`,
  rounds: (round) => `Round ${round} was the last.`,
  wipedOut: (round) => `No Survivor was left in round ${round}.`,
  conceded: (round) => `It was given up in round ${round}.`,
};

const SCORED: Record<ScorePart['name'], (many: number) => string> = {
  resources: counted('resource'),
  kills: counted('kill'),
  inside: (many) => `${many} in the Cathedral`,
  fullTeam: () => 'a team of four',
  alive: counted('Survivor'),
  cargo: counted('cargo marker'),
  turf: () => 'flags held, round by round',
  reentries: counted('re-entry', 're-entries'),
};

export const endingWords = {
  together: (isWon: boolean) => (isWon ? 'Mission won' : 'Mission lost'),
  winners: (names: string[]) =>
    `${listed(names.map(isolated))} ${names.length > 1 ? 'win' : 'wins'}`,
  story: (cause: EndingCause, round: number) => CAUSES[cause](round),
  goal: (parts: readonly GoalPart[]) => `${clauses(parts.map(missionWords.part))}.`,
  rank: (place: number, name: string) => `${place}. ${isolated(name)}`,
  part: ({ name, count: many, each }: ScorePart) => `${SCORED[name](many)}: ${many * each}`,
  team: (team: string, score: number) => `${team}: ${score} in all`,
};
