import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { LOOPBACK } from './servers/announce.ts';
import type { Usage } from './usage.ts';

export type ServerName = 'ours' | 'peer' | 'bare';

/** One of the three servers, in a process of its own. */
export class ServerProcess {
  private constructor(
    private readonly child: ChildProcess,
    /** Its host and port. */
    readonly address: string,
  ) {}

  static async start(name: ServerName, ...settings: string[]): Promise<ServerProcess> {
    const child = fork(new URL(`servers/${name}.js`, import.meta.url), settings, {
      // Node's own flags are passed on, so that `--cpu-prof` profiles the servers too.
      execArgv: [...process.execArgv, '--expose-gc'],
      env: { NODE_ENV: 'production' },
      stdio: ['ignore', process.stderr, process.stderr, 'ipc'],
    });
    child.on('exit', (status, signal) => {
      if (status !== 0) throw new Error(`The server "${name}" ended with ${status ?? signal}`);
    });
    const [port] = await once(child, 'message');
    return new ServerProcess(child, `${LOOPBACK}:${port}`);
  }

  /** With `collect`, after a garbage collection. */
  async usage(question: 'now' | 'collect' = 'now'): Promise<Usage> {
    this.child.send(question);
    const [usage] = await once(this.child, 'message');
    return usage;
  }

  async stop(): Promise<void> {
    this.child.disconnect();
    await once(this.child, 'exit');
  }
}
