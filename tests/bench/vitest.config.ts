import { defineConfig } from 'vitest/config';

/** Scripts that borrow the tests' server and browser. `npm test` runs none of them. */
export default defineConfig({
  test: {
    include: ['tests/bench/*.run.ts'],
    testTimeout: 600_000,
    disableConsoleIntercept: true,
  },
});
