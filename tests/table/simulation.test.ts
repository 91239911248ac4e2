import { expect, test } from 'vitest';
import { simulate } from '#server/table/simulation.ts';
import { add, tally } from '#tests/support/tally.ts';

test.for([
  ['wins', {}],
  ['stuck', { nextDeadline: () => undefined }],
  ['stuck', { bot: () => ({ type: 'note', text: 'for ever' }) }],
  ['errors', { bot: () => add(99) }],
  ['errors', { start: () => JSON.parse('not a state') }],
])('a simulation counts a game among its %s', ([counted, changes]) => {
  const plan = { game: { ...tally, ...changes }, players: 2, options: {}, games: 1, seed: '1' };
  expect(simulate(plan)).toMatchObject({ games: 1, wins: 0, errors: 0, stuck: 0, [counted]: 1 });
});
