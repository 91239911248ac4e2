import { nameList } from '#client/kit/grammar.ts';

const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** A finished game's row in a list. The front page loads this. */
export const resultWords = {
  results: { won: 'Won', lost: 'Lost', none: 'Stopped' },
  winners: (names: readonly string[]) => `won by ${nameList(names)}`,
  scores: (scores: readonly number[]) => `scores ${scores.join(', ')}`,
  endedAt: (time: number) => days.format(time),
  replay: 'Replay',
  playFirst: 'play it yourself to see the replay',
  older: 'Show older games',
};
