import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { gameIconsForVitest } from './scripts/icons.js';

/** These hold the files that take longest. */
const SLOW = /tests\/(recovery|cli|cluster|package|saves|bots|conformance|browser)\//;

/** On a fresh clone Vitest goes by size, and a short, slow file would run last and alone. */
class SlowFirst extends BaseSequencer {
  override async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOW.test(moduleId));
    return (await super.sort(files)).sort((one, other) => isSlow(other) - isSlow(one));
  }
}

export default defineConfig({
  plugins: [gameIconsForVitest],
  test: {
    include: ['tests/**/*.test.ts'],
    // Importing the server afresh for each file would take a minute and a half of the run.
    isolate: false,
    sequence: { sequencer: SlowFirst },
    // Tests spend much of their time waiting for a browser or a socket, so no core is kept free.
    maxWorkers: '100%',
    // These only stop a hung test. No test asserts how long anything takes.
    testTimeout: 300_000,
    hookTimeout: 60_000,
  },
});
