import { expect, test } from 'vitest';
import { StallWatch } from '#server/table/engine/stalls.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { add, ROUND_MS } from '#tests/support/tally.ts';
import { OK, tallyGame, unreliableStore } from '#tests/support/tally-table.ts';

async function watchedGame(setup = {}) {
  const wall = new ManualClock();
  wall.stalls = new StallWatch(() => wall.now());
  const passEvenly = (milliseconds) => {
    for (let passed = 0; passed < milliseconds; passed += 100) {
      wall.advance(100);
      wall.stalls.totalMs();
    }
  };
  return { ...(await tallyGame({ wall, ...setup })), wall, passEvenly };
}

test('a stall takes no time from a clock, the move that it held up counts, and the players are told', async () => {
  const { wall, host, passEvenly } = await watchedGame();
  passEvenly(ROUND_MS - 500);
  wall.advance(4000);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
  expect(await host.clock()).toEqual({ time: ROUND_MS - 500, running: true });
  await host.until(() => host.received('stalled').length === 1);

  await host.settle();
  passEvenly(500);
  await host.until(() => host.board.round === 2);
});

test('nor does a slow write, though a quick one does', async () => {
  const store = unreliableStore();
  const { host, passEvenly } = await watchedGame({ wrapStore: store.wrapStore });
  for (const [milliseconds, stalls] of [
    [100, 0],
    [2 * ROUND_MS, 1],
  ]) {
    store.beforeAppend = async () => passEvenly(milliseconds);
    expect(await host.play({ type: 'whisper', to: 1 }, 'round 1')).toEqual(OK);
    expect(await host.clock()).toEqual({ time: 100, running: true });
    expect([host.board.round, host.received('stalled').length]).toEqual([1, stalls]);
  }
});
