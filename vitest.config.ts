import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { gameIconsForVitest } from './scripts/icons.js';

/** They need a browser, a system program or the built command, or take too long. */
const NOT_FAST = [
  'tests/**/{browser,online}/',
  'tests/{bench,conformance,package,saves}/',
  'tests/server/{cluster,commands,fuzz,http,recovery,storage,rooms/adapter,table/journal}/',
  'tests/games/*/bots/strength',
  'tests/games/virus/screen/truth',
].map((start) => (start.endsWith('/') ? `${start}**` : `${start}.test.ts`));

const LONGEST = /\/(browser|package|recovery|cluster|commands|conformance|saves|bots)\//;

/** On a fresh clone Vitest goes by size, and a short, slow file would run last and alone. */
class SlowFirst extends BaseSequencer {
  override async sort(files) {
    const isSlow = ({ moduleId }) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).sort((one, other) => isSlow(other) - isSlow(one));
  }
}

export default defineConfig(({ mode }) => ({
  plugins: [gameIconsForVitest],
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: mode === 'fast' ? NOT_FAST : [],
    // Importing the server afresh for each file would take a minute and a half of the run.
    isolate: false,
    sequence: { sequencer: SlowFirst },
    // Tests spend much of their time waiting for a browser or a socket, so no core is kept free.
    maxWorkers: '100%',
    // These only stop a hung test. No test asserts how long anything takes.
    testTimeout: 300_000,
    hookTimeout: 60_000,
  },
}));
