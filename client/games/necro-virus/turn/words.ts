import { isolated } from '#client/kit/grammar.ts';
import type { Survivor } from '#shared/games/necro-virus/board.ts';
import { awaitedSeat } from '#shared/games/necro-virus/figures.ts';
import type { Model } from '../model.ts';
import { figureName, tiles } from '../nouns.ts';
import { planWords } from '../plans/words.ts';

export const turnWords = {
  acting: (survivor: Survivor) =>
    `${figureName(survivor.id)} · ${planWords.points(survivor.points)}`,
  driving: (left: number) => `The Drive has ${tiles(left)} left.`,
  allDone: 'Everyone has acted',
  finish: 'Finish',
  finishHint: 'Ends this Survivor’s activation, and makes its roll.',
  endTurn: 'End turn',
  undo: 'Take back',
  waiting: (name: string, isHorde: boolean) =>
    isHorde ? `${isolated(name)} moves the zombies` : `Waiting for ${isolated(name)}`,
  look: 'Tap a tile to see what is there.',
  resign: ['Resign', 'Your Survivors leave, and you rank last.'],
  concede: ['Give up the mission', 'It is lost once all of your side have given up.'],
  playOn: 'Play on after all',
} as const;

export function waitingLine({ board: { value: board }, nameOf }: Model): string {
  return turnWords.waiting(nameOf(awaitedSeat(board) ?? 0), board.prompt?.kind === 'horde');
}
