import { expect, test } from 'vitest';
import { ServerClock } from '#client/shell/connection/server-clock.ts';
import { RESUME_MS } from '#shared/table/waiting.ts';
import { A, B, scenario } from '../support/scenario.ts';
import { playAccepted, served } from '../support/served.ts';

const TOLERANCE_MS = 250;
const FIVE_MINUTES_MS = 300_000;

/** Hero B's device, whose own timer is out by `device.offset`, at a table in mid-clock. */
async function withDevice(offset = 0) {
  const table = await served(scenario('[A B]-[ ]'));
  const { wall, players, spectator } = table;
  const device = { offset };
  const clock = new ServerClock(() => wall.now() + device.offset);

  /** Reads the server's clock over a link that takes so long each way. */
  const sync = (up = 20, down = 20) =>
    clock.sync(async () => {
      wall.advance(up);
      const reading = await players[B].clock();
      wall.advance(down);
      return reading;
    });
  const error = async () => Math.abs(clock.now() - (await spectator.clock()).time);
  return { ...table, device, sync, error };
}

test.for([
  [FIVE_MINUTES_MS, 20, 20],
  [-FIVE_MINUTES_MS, 300, 300],
  [FIVE_MINUTES_MS, 150, 450],
])(
  'a device that is %i ms out, %i ms up and %i ms down, agrees with the server',
  async ([offset, up, down]) => {
    const { sync, error, wait } = await withDevice(offset);
    await sync(up, down);
    expect(await error()).toBeLessThan(TOLERANCE_MS);
    await wait(20_000);
    expect(await error()).toBeLessThan(TOLERANCE_MS);
  },
);

test('a tab that slept for 20 s is right again at its first reading, even a slow one', async () => {
  const { device, sync, error, wait } = await withDevice();
  await sync();
  await wait(20_000);
  device.offset -= 20_000;
  expect(await error()).toBe(20_000);
  await sync(300, 300);
  expect(await error()).toBeLessThan(TOLERANCE_MS);
});

test('an answer that is held up on its way does not put a good clock wrong', async () => {
  const { sync, error } = await withDevice();
  await sync();
  await sync(20, 3000);
  expect(await error()).toBeLessThan(TOLERANCE_MS);
});

test('the countdown stands still through a pause, and agrees after it', async () => {
  const { players, sync, error, wait } = await withDevice(FIVE_MINUTES_MS);
  await sync();
  for (const request of ['pause', 'resume']) {
    await players[A].ask(request);
    await sync(300, 300);
    await wait(20_000);
    expect(await error(), request).toBeLessThan(TOLERANCE_MS);
  }
});

test('what a tab missed comes as a log to read, not as news to animate', async () => {
  const { players, rejoin, wait } = await withDevice();
  await players[B].drop(players[A]);
  await players[A].ask('resume');
  for (const to of ['2,1', '1,1', '2,1']) await playAccepted(players[A], { type: 'move', to });
  await wait(20_000);

  const back = await rejoin(B);
  await wait(RESUME_MS);
  expect(players[A].facts).toHaveLength(3);
  expect([back.received('log'), back.facts]).toEqual([[players[A].facts], []]);
  expect(back.board).toEqual(players[A].board);
});
