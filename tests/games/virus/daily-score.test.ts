import { expect, test } from 'vitest';
import { manifestWords } from '#client/games/virus/manifest-words.ts';
import { dailyScoreOf } from '#server/games/virus/daily-score.ts';
import { totalOf } from '#shared/table/daily.ts';
import { scenario } from './support/scenario.ts';

function ended({ turn, carrier, statuses, wounds = 0 }) {
  const board = structuredClone(
    scenario('[start A B]-[red]', { board: { wayOpen: true, turn } }).board,
  );
  board.antidote.carrier = carrier;
  for (const [seat, status] of statuses.entries()) board.heroes[seat].status = status;
  board.heroes[0].wounds = Array.from({ length: wounds }, () => ({}));
  return dailyScoreOf(board);
}

test('a win scores its four goals, the heroes who got out and the turns to spare, less its wounds', () => {
  const parts = ended({ turn: 7, carrier: 0, statuses: ['left', 'dead'], wounds: 3 });
  expect(totalOf(parts)).toBe(700 + 100 + 2 * 50 - 3 * 10);
  expect(parts.map(({ name }) => name)).toEqual(Object.keys(manifestWords.scoreParts));
});

test('leaving early scores nothing, and the poorest win beats the best loss', () => {
  expect(totalOf(ended({ turn: 2, statuses: ['left', 'left'] }))).toBe(100);
  expect(totalOf(ended({ turn: 9, carrier: 1, statuses: ['left', 'lost'] }))).toBe(300);
  expect(totalOf(ended({ turn: 9, carrier: 0, statuses: ['left', 'dead'], wounds: 40 }))).toBe(600);
});
