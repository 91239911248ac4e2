import { expect, test } from 'vitest';
import { bundledCommand } from '#tests/server/commands/command.ts';
import { playThroughStops } from './kills.ts';

const { serve } = bundledCommand();

test('a server killed at random moments keeps every acknowledged command, once', async () => {
  const figures = await playThroughStops(serve, { signal: 'SIGKILL', stops: 4, seed: 'kills' });
  expect(figures).toMatchObject({ exitCodes: new Set([null]), lost: 0, doubled: 0 });
  expect(figures.acknowledged).toBeGreaterThan(50);
});

test('a server told to stop in mid-traffic answers all that it applied, and exits with 0', async () => {
  const figures = await playThroughStops(serve, { signal: 'SIGTERM', stops: 2, seed: 'drains' });
  expect(figures).toMatchObject({ exitCodes: new Set([0]), appliedUnanswered: 0 });
  expect(figures.acknowledged).toBeGreaterThan(10);
});
