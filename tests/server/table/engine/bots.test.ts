import { expect, test } from 'vitest';
import { add, ROUND_MS, ROUNDS } from '#tests/support/tally.ts';
import { OK, refused, startTwo, tallyGame, tallyServer } from '#tests/support/tally-table.ts';

const THINKING_MS = 1000;

test('a bot stands in, at a human pace, until the seat is taken back', async () => {
  const { wall, guest } = await tallyGame();
  expect(await guest.ask('standIn')).toEqual(OK);
  expect(await guest.play(add(5), 'round 1')).toEqual(refused('botPlaying'));
  expect(guest.table.seats[1]).toMatchObject({ bot: true, standIn: true });
  expect(guest.board.added).toEqual([]);
  wall.advance(THINKING_MS);
  await guest.until(() => guest.board.added.includes(1));
  wall.advance(THINKING_MS);
  await guest.clock();

  wall.advance(ROUND_MS - 2 * THINKING_MS);
  await guest.until(() => guest.board.round === 2);
  expect(await guest.ask('takeBack')).toEqual(OK);
  wall.advance(THINKING_MS);
  expect(await guest.play(add(5), 'round 2')).toEqual(OK);
  expect(guest.table.seats[1]).toMatchObject({ bot: false, standIn: false });
  expect(guest.board.total).toBe(6);
});

test('a bot waits out a pause', async () => {
  const { wall, host } = await tallyGame();
  await host.ask('standIn');
  await host.ask('pause');
  wall.advance(THINKING_MS);
  await host.ask('resume');
  expect(host.board.added).toEqual([]);
  wall.advance(THINKING_MS);
  await host.until(() => host.board.added.includes(0));
});

test('instant bots skip no wait while a person plays, and every wait once nobody does', async () => {
  const { server } = await tallyServer();
  const { host, guest } = await startTwo(server, { botPace: 'instant' });
  await guest.ask('standIn');
  await host.until(() => host.board.added.includes(1));
  expect(await host.play(add(5), 'round 1')).toEqual(OK);
  expect(await host.clock()).toEqual({ time: 0, running: true });

  await host.ask('standIn');
  await host.until(() => host.table.status === 'ended');
  expect(host.board.total).toBe(5 + 1 + 2 * (ROUNDS - 1));
  expect(await host.clock()).toEqual({ time: ROUNDS * ROUND_MS, running: false });
});
