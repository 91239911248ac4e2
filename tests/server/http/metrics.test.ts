import { monitorEventLoopDelay } from 'node:perf_hooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { add } from '#tests/support/tally.ts';
import { OK, tallyGame, tallyServer } from '#tests/support/tally-table.ts';

async function readings(server) {
  const { body } = await server.get('/metrics');
  const lines = [...body.matchAll(/^virus_lab_(\S+) (\S+)$/gm)];
  return Object.fromEntries(lines.map(([, name, value]) => [name, Number(value)]));
}

test('/metrics counts connections, commands, refusals and commits', async () => {
  const { server, host, guest } = await tallyGame();
  const before = await readings(server);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
  await guest.play(add(1), 'round 9');
  expect(await readings(server)).toMatchObject({
    tables: 1,
    connections: 2,
    commands_total: 2,
    'refusals_total{code="stale"}': 1,
    // A refused command is journalled too.
    commit_seconds_count: before.commit_seconds_count + 2,
    event_loop_lag_seconds: expect.any(Number),
  });
});

test('reading the lag changes nothing, and a stall is forgotten after the next minute', async () => {
  const stall = { nanoseconds: 0 };
  const histogram = Object.getPrototypeOf(monitorEventLoopDelay());
  vi.spyOn(histogram, 'percentile').mockImplementation(() => stall.nanoseconds);
  vi.spyOn(histogram, 'reset').mockImplementation(() => Object.assign(stall, { nanoseconds: 0 }));
  onTestFinished(() => void vi.restoreAllMocks());
  const { server, wall } = await tallyServer();
  const lag = async () => (await readings(server)).event_loop_lag_seconds;

  stall.nanoseconds = 520e6;
  expect([await lag(), await lag()]).toEqual([0.5, 0.5]);
  wall.advance(60_000);
  expect(await lag()).toBe(0.5);
  wall.advance(60_000);
  expect(await lag()).toBe(0);
});
