import { expect, test } from 'vitest';
import { A, B, eventNamed, position, scenario } from '../support/scenario.ts';

test('with no clock a player has a day for each decision', () => {
  const events = [eventNamed('Power Dip')];
  const game = position('[A B]', { turn: 2, events, noRealTime: true });
  expect(game.wait(24 * 60 * 60_000 - 1).refusal(B, 'hurry')).toBe('nobodyToHurry');
  expect(game.wait(1).send(B, 'hurry').board.event.name).toBe('Power Dip');
});

test('a Boss player has 90 s for a go', () => {
  const game = scenario('[start A] [red desu]', { hands: [['swift']] }).playTo('bossGo');
  const { id } = game.prompt(B);
  expect(game.wait(89_999).refusal(A, 'hurry')).toBe('nobodyToHurry');
  expect(game.wait(1).send(A, 'hurry').prompt(B)?.id).not.toBe(id);
});
