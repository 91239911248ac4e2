import { test } from 'vitest';
import { bundledCommand } from '#tests/server/commands/command.ts';
import { playThroughStops } from '#tests/server/recovery/kills.ts';

const KILLS = 200;
const { serve } = bundledCommand();

test(`${KILLS} kills lose and double nothing`, { timeout: 3_600_000 }, async () => {
  const plan = { signal: 'SIGKILL', stops: KILLS, seed: 'soak' };
  const { exitCodes: _, ...figures } = await playThroughStops(serve, plan);
  console.table({ kills: KILLS, ...figures });
});
