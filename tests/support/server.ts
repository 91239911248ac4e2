import pino from 'pino';
import { onTestFinished } from 'vitest';
import { GAMES } from '#server/games/index.ts';
import { type RunningServer, type ServerSetup, startServer } from '#server/server.ts';
import { openSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import { systemClock } from '#server/table/engine/clock.ts';
import { seedFrom } from '#server/table/engine/random.ts';
import type { Store } from '#server/table/journal/store.ts';
import { Api } from './api.ts';
import { tempFolder, writeStubClient } from './folders.ts';

export interface TestSetup extends Partial<Omit<ServerSetup, 'store' | 'log' | 'newSeed'>> {
  /** Every table of the server is dealt from it. */
  seed?: string;
  dataDirectory?: string;
  wrapStore?(store: Store): Store;
  /** In place of SQLite in the data directory. */
  openStore?(): Promise<Store>;
}

export class TestServer extends Api {
  private closing: Promise<void> | undefined;

  constructor(
    private readonly running: RunningServer,
    private readonly setup: TestSetup & { dataDirectory: string },
    /** What the server has logged as a warning or worse. */
    readonly logged: { msg: string; err?: { message: string } }[],
  ) {
    super(`http://127.0.0.1:${running.port}${setup.basePath ?? ''}`);
  }

  get port(): number {
    return this.running.port;
  }

  get dataDirectory(): string {
    return this.setup.dataDirectory;
  }

  close(): Promise<void> {
    this.closing ??= this.running.close();
    return this.closing;
  }

  /** A new server on the same saved games. Pass `port` to keep the address too. */
  async restart(changes: TestSetup = {}): Promise<TestServer> {
    await this.close();
    return startTestServer({ ...this.setup, ...changes });
  }
}

/**
 * The real server in this process, on a free loopback port, until the calling test ends.
 * Colyseus keeps its rooms in globals, so a test file can run only one at a time.
 */
export async function startTestServer(setup: TestSetup = {}): Promise<TestServer> {
  const { seed = 'test', dataDirectory = tempFolder(), wrapStore, openStore, ...settings } = setup;
  const store = await (openStore?.() ?? openSqliteStore(dataDirectory));
  const logged: TestServer['logged'] = [];
  const running = await startServer({
    port: 0,
    host: '127.0.0.1',
    basePath: '',
    clientDirectory: settings.clientDirectory ?? writeStubClient(tempFolder()),
    rateLimit: false,
    trustProxy: 'local',
    metricsFrom: ['loopback'],
    retention: {},
    maxTables: 1000,
    games: GAMES,
    wall: systemClock,
    // No test sends anything to a real push service.
    isPushService: () => false,
    ...settings,
    store: wrapStore?.(store) ?? store,
    log: pino({ level: 'warn' }, { write: (line) => logged.push(JSON.parse(line)) }),
    newSeed: () => seedFrom(seed),
  });
  const server = new TestServer(running, { ...setup, dataDirectory }, logged);
  onTestFinished(() => server.close());
  return server;
}
