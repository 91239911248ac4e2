import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pino from 'pino';
import { startServer } from '#server/server.ts';
import { openSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import { systemClock } from '#server/table/engine/clock.ts';
import { required } from '#shared/lists.ts';
import { replayedVirus, seedOf } from '../replayed-game.ts';
import { announce, LOOPBACK } from './announce.ts';

const directory = required(process.argv[2], 'data directory');
const recordings = Number(process.argv[3]);
let dealt = 0;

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
  retention: {},
  maxTables: 10_000,
  games: [replayedVirus],
  wall: systemClock,
  isPushService: () => false,
  store: await openSqliteStore(directory),
  log: pino({ level: 'warn' }, process.stderr),
  // Tables are opened one at a time, and take the recordings in turn.
  newSeed: () => seedOf(dealt++ % recordings),
});
announce(port);
