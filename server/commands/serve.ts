import { randomBytes } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import envPaths from 'env-paths';
import pino from 'pino';
import { GAMES } from '#server/games/index.ts';
import { startServer } from '#server/server.ts';
import { openSqliteStore } from '#server/storage/sqlite.ts';
import { systemClock } from '#server/table/clock.ts';
import { SEED_BYTES } from '#server/table/random.ts';
import { basePath, notBlank, reasonOf, UsageError, wholeNumber } from './arguments.ts';

interface ServeFlags {
  port: number;
  host: string;
  dataDir: string;
  basePath: string;
  maxTables: number;
  rateLimit: 'on' | 'off';
}

const EVERY_ADDRESS = ['0.0.0.0', '::'];
const LOOPBACK = ['127.0.0.1', 'localhost', '::1'];

function greeting({ host, basePath: path, dataDir }: ServeFlags, port: number): string {
  const url = (name: string): string =>
    `http://${name.includes(':') ? `[${name}]` : name}:${port}${path}/`;
  const open = EVERY_ADDRESS.includes(host);
  const lines = [`Virus Lab is running at ${url(open ? '127.0.0.1' : host)}`];
  if (LOOPBACK.includes(host)) {
    lines.push('Only this computer can reach it. To let friends in: npm start -- --host 0.0.0.0');
  }
  for (const { family, internal, address } of Object.values(networkInterfaces()).flatMap(
    (one) => one ?? [],
  )) {
    if (open && family === 'IPv4' && !internal) lines.push(`Friends can join at ${url(address)}`);
  }
  return [...lines, `Games are saved in ${resolve(dataDir)}`].join('\n');
}

async function serve(flags: ServeFlags, clientDirectory: string): Promise<void> {
  const store = await openSqliteStore(flags.dataDir).catch((error: unknown) => {
    throw new UsageError(`cannot use the data directory ${flags.dataDir}: ${reasonOf(error)}`);
  });
  const server = await startServer({
    ...flags,
    rateLimit: flags.rateLimit === 'on',
    clientDirectory,
    store,
    games: GAMES,
    wall: systemClock,
    log: pino(pino.destination({ fd: 2, sync: true })),
    newSeed: () => randomBytes(SEED_BYTES),
  }).catch((error: unknown) => {
    throw new UsageError(`cannot serve on ${flags.host} port ${flags.port}: ${reasonOf(error)}`);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => server.close().finally(() => process.exit(0)));
  }
  console.log(greeting(flags, server.port));
}

export function serveCommand(clientDirectory: string): Command {
  const options = [
    new Option('--port <number>', 'the port to listen on; 0 takes a free one')
      .env('PORT')
      .argParser(wholeNumber(0, 65_535))
      .default(2567),
    new Option('--host <address>', 'the address to listen on')
      .env('HOST')
      .argParser(notBlank)
      .default('127.0.0.1'),
    new Option('--data-dir <path>', 'where games are saved')
      .env('DATA_DIR')
      .argParser(notBlank)
      .default(envPaths('virus-lab', { suffix: '' }).data),
    new Option('--base-path <path>', 'a path that every route moves under')
      .env('BASE_PATH')
      .argParser(basePath)
      .default(''),
    new Option('--max-tables <number>', 'the most tables in memory at once')
      .env('MAX_TABLES')
      .argParser(wholeNumber(1, 1_000_000))
      .default(2000),
    new Option('--rate-limit <switch>', 'turn off for load tests')
      .env('RATE_LIMIT')
      .choices(['on', 'off'])
      .default('on'),
  ];
  const command = new Command('serve').description('run the server (the default)');
  for (const option of options) command.addOption(option);
  return command.action((flags: ServeFlags) => serve(flags, clientDirectory));
}
