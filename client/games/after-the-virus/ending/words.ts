import { isolated } from '#client/kit/grammar.ts';
import type { EndingCause } from '#shared/games/after-the-virus/board.ts';
import type { MissionId } from '#shared/games/after-the-virus/content/missions.ts';
import { missionWords } from '../missions/words.ts';

const STORIES: Record<EndingCause, (name: string, turn: number) => string> = {
  goal: (_name, turn) => `The goal was met as turn ${turn} ended.`,
  death: (name, turn) => `${isolated(name)} took a third wound in turn ${turn}.`,
  wave: (name, turn) =>
    `${isolated(name)} reached the last wave in turn ${turn}, and the herd caught up.`,
  deadline: (_name, turn) => `Turn ${turn} was the last, and the goal was not met.`,
  conceded: () => 'The group gave up.',
};

export const endingWords = {
  won: 'Mission won',
  lost: 'Mission lost',
  story: (cause: EndingCause, name: string, turn: number) => STORIES[cause](name, turn),
  short: (name: string, stillTo: string) => `${isolated(name)} ${stillTo}.`,
  next: (mission: MissionId) => `Next: ${missionWords.title(mission)}`,
  retry: 'Try again',
  columns: {
    player: 'Player',
    wave: 'Wave',
    kills: 'Kills',
    saved: 'Saved',
    retrieved: 'Retrieved',
  },
};
