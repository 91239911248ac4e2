import { expect, test } from 'vitest';
import { spacedOut } from '#client/shell/replay/spacing.ts';

test('turn numbers that would overlap are left off the scrubber, and key moments never', () => {
  const turns = [0, 20, 24, 28, 32, 60].map((position, turn) => ({ turn: turn + 1, position }));
  const marks = [...turns.slice(0, 3), { position: 25 }, ...turns.slice(3)];
  expect(spacedOut(marks, 10).map(({ position }) => position)).toEqual([0, 20, 25, 32, 60]);
});
