import { expect, test } from 'vitest';
import { add, ROUND_MS } from '#tests/support/tally.ts';
import { OK, refused, tallyGame, tallyLobby } from '#tests/support/tally-table.ts';

test('game time begins at the start, however long the lobby took', async () => {
  const { wall, host } = await tallyLobby();
  wall.advance(60_000);
  expect(await host.clock()).toEqual({ time: 0, running: false });
  await host.ask('start');
  wall.advance(1234);
  expect(await host.clock()).toEqual({ time: 1234, running: true });
});

test('a deadline falls due by itself, at its time and not before', async () => {
  const { wall, host } = await tallyGame();
  wall.advance(ROUND_MS - 1);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
  wall.advance(1);
  await host.until(() => host.board.round !== 1);
  expect(host.board.round).toBe(2);
});

test('no command overtakes a deadline whose timer is late', async () => {
  let now = 0;
  const { host } = await tallyGame({ wall: { now: () => now, after: () => () => {} } });
  now = 2 * ROUND_MS;
  expect(await host.play(add(1), 'round 1')).toEqual(refused('stale'));
  expect(host.board.round).toBe(3);
});

test('a pause stops game time, its deadlines and its commands, until the host resumes', async () => {
  const { server, wall, id, host, guest } = await tallyGame();
  expect(await host.ask('resume')).toEqual(refused('notPaused'));
  wall.advance(4000);
  expect(await host.ask('pause')).toEqual(OK);
  wall.advance(5 * ROUND_MS);
  expect(await guest.clock()).toEqual({ time: 4000, running: false });
  expect(await guest.play(add(1), 'round 1')).toEqual(refused('paused'));
  expect(await host.ask('pause')).toEqual(refused('paused'));
  expect((await server.get(`/api/tables/${id}`)).body.status).toBe('paused');

  expect(await host.ask('resume')).toEqual(OK);
  wall.advance(ROUND_MS - 4001);
  expect(await guest.play(add(1), 'round 1')).toEqual(OK);
  wall.advance(1);
  expect(await guest.clock()).toEqual({ time: ROUND_MS, running: true });
  await guest.until(() => guest.board.round !== 1);
  expect(guest.board.round).toBe(2);
});
