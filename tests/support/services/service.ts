import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * A port that nothing listens on. It is below those that the system hands out by itself, so that
 * no other test's socket takes it while its program starts, or is down.
 */
export async function freePort(): Promise<number> {
  const port = randomInt(10_000, 32_000);
  const server = createServer().listen(port, '127.0.0.1');
  const isFree = await once(server, 'listening').then(Boolean, () => false);
  if (!isFree) return freePort();
  await once(server.close(), 'close');
  return port;
}

/** A server program that a test starts, stops and starts again. */
export class Service {
  /** Its output since it was last started. */
  said = '';
  private child: ChildProcess | undefined;

  constructor(
    private readonly path: string,
    private readonly args: string[],
    private readonly signs: { ready: RegExp; stop: NodeJS.Signals },
    private readonly options: SpawnOptions = {},
  ) {}

  /** Resolves once it has said that it is ready. */
  start(): Promise<void> {
    const child = spawn(this.path, this.args, this.options);
    this.child = child;
    this.said = '';
    return new Promise((resolve, reject) => {
      const hear = (text) => {
        this.said += text;
        if (this.signs.ready.test(this.said)) resolve();
      };
      child.stdout.on('data', hear);
      child.stderr.on('data', hear);
      child
        .on('error', reject)
        .on('close', () => reject(new Error(`${this.path} ended: ${this.said}`)));
    });
  }

  async stop(): Promise<void> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(this.signs.stop);
    await once(child, 'exit');
  }
}
