import { clauses, isolated, nameList, noteList, plural } from '#client/kit/grammar.ts';
import type { Help, ScorePart } from '#shared/table/daily.ts';

const HELP: Record<Help, string> = {
  hints: 'with hints',
  bots: 'with bots',
  veteran: 'with someone who had played it',
};

const team = (seats: number): string => (seats === 1 ? 'Solo' : `Team of ${seats}`);
const points = (score: number): string => `${score} points`;
const help = (kinds: readonly Help[]): string => clauses(kinds.map((kind) => HELP[kind]));
const streak = (days: number): string =>
  plural(days, { one: `${days} day in a row`, other: `${days} days in a row` });

interface Shared {
  title: string;
  day: string;
  seats: number;
  score: number;
  parts: readonly ScorePart[];
  helped: readonly Help[];
  days: number;
  link: string;
}

export const dailyWords = {
  team,
  points,
  help,
  streak,
  yours: 'Your result',
  notPlayed:
    'You have not played it yet. Only your first attempt counts, from the moment it starts.',
  play: 'Play it solo',
  underWay: 'Your first attempt is under way.',
  practice: 'That was practice: only the first attempt of a day counts.',
  place: (place: number, games: number) => `place ${place} of ${games}`,
  times: ({ count, each }: ScorePart) => `${count} × ${each}`,
  showName: (name: string) => `Show me on the board as ${isolated(name)}`,
  rename: 'Use this name',
  toShare: 'To paste in a chat',
  copy: 'Copy my result',
  copied: 'Copied. It gives nothing away.',
  copyByHand: 'Copy the selected lines.',
  board: 'The day’s board',
  empty: 'Nobody has finished it yet.',
  replaysLater: 'Replays open once you have finished it yourself.',
  headings: { place: 'Place', score: 'Score' },
  who: (names: readonly string[], isMine: boolean) =>
    names.length > 0 ? nameList(names) : isMine ? 'You, unnamed' : 'Unnamed',
  more: (games: number) => `and ${games} more`,
  shared: ({ title, day, seats, score, parts, helped, days, link }: Shared) =>
    [
      `Virus Lab: ${title}, ${day}`,
      `${parts.flatMap(({ isGoal, count }) => (isGoal ? (count > 0 ? '🟩' : '⬛') : [])).join('')} ${points(score)}`,
      noteList([team(seats), help(helped), days > 1 && streak(days)]),
      link,
    ].join('\n'),
};
