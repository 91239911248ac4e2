import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // These only stop a hung test. No test asserts how long anything takes.
    testTimeout: 300_000,
    hookTimeout: 60_000,
  },
});
