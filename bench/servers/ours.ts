import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pino from 'pino';
import { GAMES } from '#server/games/index.ts';
import { virus } from '#server/games/virus/game.ts';
import { startServer } from '#server/server.ts';
import { openSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import { systemClock } from '#server/table/engine/clock.ts';
import type { Retention } from '#server/table/journal/retention.ts';
import { required } from '#shared/lists.ts';
import { LIVE_VIRUS, replayedVirus, seedOf } from '../replayed-game.ts';
import { announce, LOOPBACK } from './announce.ts';

const directory = required(process.argv[2], 'data directory');
const recordings = Number(process.argv[3]);
let dealt = 0;
const retention: Retention = {};
const HOUR_MS = 3_600_000;
/** What rings the retention's alarm. */
let sweep = (): void => undefined;
let purges = 0;
const store = await openSqliteStore(directory);

// No page is asked for, so the client need not be built.
writeFileSync(join(directory, 'index.html'), '');

const { port } = await startServer({
  port: 0,
  host: LOOPBACK,
  basePath: '',
  clientDirectory: directory,
  rateLimit: false,
  trustProxy: 'local',
  metricsFrom: ['loopback'],
  retention,
  maxTables: 10_000,
  games: [
    replayedVirus,
    { ...virus, id: LIVE_VIRUS },
    ...GAMES.filter(({ id }) => id !== virus.id),
  ],
  wall: {
    ...systemClock,
    after(milliseconds, run) {
      if (milliseconds === HOUR_MS) sweep = run;
      return systemClock.after(milliseconds, run);
    },
  },
  isPushService: () => false,
  store: { ...store, purge: () => store.purge().then(() => void purges++) },
  log: pino({ level: 'warn' }, process.stderr),
  // Tables are opened one at a time, and take the recordings in turn.
  newSeed: () => seedOf(dealt++ % recordings),
});
announce(port, (question) => {
  if (question === 'sweep') {
    // Every stored game is now due.
    retention.ended = 0;
    sweep();
  }
  return { purges };
});
