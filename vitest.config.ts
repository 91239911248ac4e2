import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // Importing the server afresh for each file would take a minute and a half of the run.
    isolate: false,
    setupFiles: ['tests/support/each-file.ts'],
    // Tests spend much of their time waiting for a browser or a socket, so no core is kept free.
    maxWorkers: '100%',
    // These only stop a hung test. No test asserts how long anything takes.
    testTimeout: 300_000,
    hookTimeout: 60_000,
  },
});
