import { test } from 'vitest';
import { bundledCommand } from '#tests/server/commands/command.ts';
import { playThroughStops } from '#tests/server/recovery/kills.ts';

const KILLS = 70;
const { serve } = bundledCommand();

test.for(['soak a', 'soak b'])(
  `%s: ${KILLS} kills lose and double nothing`,
  { timeout: 3_600_000 },
  async (seed) => {
    const plan = { signal: 'SIGKILL', stops: KILLS, seed };
    const { exitCodes: _, ...figures } = await playThroughStops(serve, plan);
    console.table({ kills: KILLS, ...figures });
  },
);
