import { expect, test } from 'vitest';
import { add, ROUND_MS } from '#tests/support/tally.ts';
import { OK, refused, tallyGame } from '#tests/support/tally-table.ts';

const ROLL = { type: 'roll' };

test('a command sent three times at once is applied once', async () => {
  const { host } = await tallyGame();
  const answers = await Promise.all([1, 2, 3].map(() => host.play(ROLL, 'round 1', 'same')));
  expect(answers).toEqual([OK, OK, OK]);
  expect(host.board.rolls).toHaveLength(1);
});

test('two seats may choose the same id', async () => {
  const { host, guest } = await tallyGame();
  await host.play(ROLL, 'round 1', 'same');
  await guest.play(ROLL, 'round 1', 'same');
  expect(guest.board.rolls).toHaveLength(2);
});

test('a repeat gets its first answer though a bot has since stood in', async () => {
  const { host } = await tallyGame();
  await host.play(ROLL, 'round 1', 'same');
  await host.ask('standIn');
  expect(await host.play(ROLL, 'round 1', 'same')).toEqual(OK);
});

test('a repeat gets its first answer, yes or no, after a restart', async () => {
  const { server, wall, id, token, host } = await tallyGame();
  await host.play(add(1), 'round 1', 'accepted');
  await host.play(add(2), 'round 1', 'refused');

  const back = await (await server.restart()).connect(id, token);
  await back.ask('resume');
  wall.advance(ROUND_MS);
  expect(await back.play(add(1), 'round 2', 'accepted')).toEqual(OK);
  expect(await back.play(add(2), 'round 2', 'refused')).toEqual(refused('twice'));
  expect(back.board).toMatchObject({ round: 2, total: 1 });
});
