import { randomBytes } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { Command, Option } from 'commander';
import pino, { type Logger } from 'pino';
import type { Cluster } from '#server/cluster/cluster.ts';
import { GAMES } from '#server/games/index.ts';
import type { TrustedProxies } from '#server/http/proxies.ts';
import type { MetricsReaders } from '#server/http/routes/monitoring.ts';
import { isMakersPushService } from '#server/players/push-services.ts';
import type { RunningServer } from '#server/server.ts';
import { systemClock } from '#server/table/engine/clock.ts';
import { SEED_BYTES } from '#server/table/engine/random.ts';
import { DEFAULT_RETENTION, type Retention } from '#server/table/journal/retention.ts';
import {
  asDefault,
  basePath,
  dataDirectoryOption,
  metricsReaders,
  notBlank,
  retention,
  socketAddress,
  trustedProxies,
  wholeNumber,
  withUsageError,
} from './arguments.ts';
import { dataLocationOf, serviceUrls } from './data-location.ts';

interface ServeFlags {
  port: number;
  host: string;
  dataDir: string;
  basePath: string;
  maxTables: number;
  rateLimit: 'on' | 'off';
  trustProxy: TrustedProxies;
  metricsFrom: MetricsReaders;
  retention: Retention;
  tablePassword?: string;
  publicAddress?: string;
}

const LONGEST_DRAIN_MS = 8000;
const EVERY_ADDRESS = ['0.0.0.0', '::'];
const LOOPBACK = ['127.0.0.1', 'localhost', '::1'];

function greeting({ host, basePath: path }: ServeFlags, port: number, location: string): string {
  const url = (name: string): string =>
    `http://${name.includes(':') ? `[${name}]` : name}:${port}${path}/`;
  const open = EVERY_ADDRESS.includes(host);
  const lines = [`Virus Lab is running at ${url(open ? '127.0.0.1' : host)}`];
  if (LOOPBACK.includes(host)) {
    const command = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'virus-lab';
    lines.push(`Only this computer can reach it. To let friends in: ${command} --host 0.0.0.0`);
  }
  for (const { family, internal, address } of Object.values(networkInterfaces()).flatMap(
    (one) => one ?? [],
  )) {
    if (open && family === 'IPv4' && !internal) lines.push(`Friends can join at ${url(address)}`);
  }
  return [...lines, `Games are saved in ${location}`].join('\n');
}

/** A second signal, or a drain that takes too long, ends the process at once. Nothing is lost. */
function drainOnSignals(server: RunningServer): void {
  let draining = false;
  const drain = (): void => {
    if (draining) process.exit(1);
    draining = true;
    setTimeout(() => process.exit(1), LONGEST_DRAIN_MS);
    server.close().then(
      () => process.exit(0),
      () => process.exit(1),
    );
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, drain);
}

async function openCluster(log: Logger): Promise<Cluster | undefined> {
  const { database, redis } = serviceUrls();
  if (!database || !redis) return undefined;
  // Redis may refuse, when full or read-only, a command that Colyseus sent and never awaited.
  process.on('unhandledRejection', (error) => {
    if (!(error instanceof Error && error.name === 'ReplyError')) throw error;
    log.error({ cause: error.message }, 'Redis refused a command');
  });
  const { Cluster } = await import('#server/cluster/cluster.ts');
  return withUsageError('use the Redis of REDIS_URL', () => Cluster.open(database, redis, log));
}

async function serve(flags: ServeFlags, clientDirectory: string): Promise<void> {
  const { dataDir, host, port } = flags;
  const location = dataLocationOf(dataDir);
  // The web server's code loads while the database's thread starts.
  const [store, { startServer }] = await Promise.all([
    location.openExclusively(),
    import('#server/server.ts'),
  ]);
  const destination = pino.destination({ fd: 2, sync: true });
  // The log may lie on the very disk that is full.
  destination.on('error', () => undefined);
  // PostgreSQL's errors quote the row at fault, which holds an invitation and may hold a seed.
  const log = pino({ redact: { paths: ['err.detail', 'err.where'], remove: true } }, destination);
  const cluster = await openCluster(log);
  const server = await withUsageError(`serve on ${host} port ${port}`, () =>
    startServer({
      ...flags,
      rateLimit: flags.rateLimit === 'on',
      clientDirectory,
      store,
      games: GAMES,
      wall: systemClock,
      isPushService: isMakersPushService,
      log,
      cluster,
      publicAddress: flags.publicAddress || undefined,
      newSeed: () => randomBytes(SEED_BYTES),
    }),
  );
  drainOnSignals(server);
  console.log(greeting(flags, server.port, location.name));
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
    dataDirectoryOption(),
    new Option('--base-path <path>', 'a path that every route moves under')
      .env('BASE_PATH')
      .argParser(basePath)
      .default(''),
    new Option('--public-address <address>', 'in a cluster, where this node’s sockets are reached')
      .env('PUBLIC_ADDRESS')
      .argParser(socketAddress),
    new Option('--max-tables <number>', 'the most tables in memory at once')
      .env('MAX_TABLES')
      .argParser(wholeNumber(1, 1_000_000))
      .default(2000),
    new Option('--rate-limit <switch>', 'turn off for load tests')
      .env('RATE_LIMIT')
      .choices(['on', 'off'])
      .default('on'),
    new Option(
      '--trust-proxy <proxies>',
      'local (one on this machine), how many stand in front, or their addresses',
    )
      .env('TRUST_PROXY')
      .argParser(trustedProxies)
      .default('local'),
    new Option('--metrics-from <addresses>', 'who may read /metrics directly, or anyone')
      .env('METRICS_FROM')
      .argParser(metricsReaders)
      .default(['loopback'], 'loopback'),
    new Option('--table-password <password>', 'asked for to make a table, never to join one').env(
      'TABLE_PASSWORD',
    ),
    new Option('--retention <days>', 'when idle tables and groups are deleted')
      .env('RETENTION')
      .argParser(retention)
      .default(DEFAULT_RETENTION, 'lobby=7,unfinished=never,ended=never,group=never'),
  ];
  const command = asDefault(new Command('serve')).description('run the server (the default)');
  for (const option of options) command.addOption(option);
  return command.action((flags: ServeFlags) => serve(flags, clientDirectory));
}
