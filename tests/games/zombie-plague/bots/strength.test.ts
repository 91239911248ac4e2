import { expect, test } from 'vitest';
import { zombiePlague } from '#server/games/zombie-plague/game.ts';
import { playGame } from '#server/simulation/play-out.ts';
import { reportOf } from '#server/simulation/report.ts';
import { range } from '#shared/lists.ts';

function reportFor(players, options, games) {
  const parsed = options === 'random' ? options : zombiePlague.optionsParser.parse(options);
  const plan = { players, options: parsed, seed: 'guard' };
  const report = reportOf(range(games).map((number) => playGame(zombiePlague, plan, number)));
  expect(report).toMatchObject({ errors: 0, stuck: 0 });
  return report;
}

test('with the standard deck bot humans win 30 to 70%, by the car and by the cellar', () => {
  const { winRate, milestones, losses } = reportFor(2, {}, 24);
  expect(winRate).toBeGreaterThanOrEqual(0.3);
  expect(winRate).toBeLessThanOrEqual(0.7);
  expect(Object.keys(milestones)).toEqual(expect.arrayContaining(['droveAway', 'cellarSealed']));
  expect(Object.keys(losses)).toEqual(['allFallen']);
});

test('with automatic zombies no opponent is reported, though seats go over', () => {
  expect(reportFor(4, { zombies: 'automatic' }, 2).opponent).toBeUndefined();
});

test.each([1, 3, 4, 5, 6])('%i bots finish games with any options', (players) => {
  expect(reportFor(players, 'random', 2).games).toBe(2);
});
