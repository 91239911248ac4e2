import { expect, test } from 'vitest';
import { StallWatch } from '#server/table/engine/stalls.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { add, ROUND_MS } from '#tests/support/tally.ts';
import { OK, tallyGame } from '#tests/support/tally-table.ts';

test('a stall takes no time from a clock, the move that it held up counts, and the players are told', async () => {
  const wall = new ManualClock();
  wall.stalls = new StallWatch(() => wall.now());
  const { host } = await tallyGame({ wall });
  const passEvenly = (milliseconds) => {
    for (let passed = 0; passed < milliseconds; passed += 100) {
      wall.advance(100);
      wall.stalls.totalMs();
    }
  };
  passEvenly(ROUND_MS - 500);
  wall.advance(4000);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
  expect(await host.clock()).toEqual({ time: ROUND_MS - 500, running: true });
  await host.until(() => host.received('stalled').length === 1);

  await host.settle();
  passEvenly(500);
  await host.until(() => host.board.round === 2);
});
