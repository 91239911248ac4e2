import { type ChildProcess, execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { LOOPBACK } from './servers/announce.ts';
import type { Usage } from './usage.ts';

export type ServerName = 'ours' | 'peer' | 'bare';

/** Today's source, or that of the commit named by `--before`. */
export type Build = 'now' | 'before';

export function programOf(name: string, build?: Build): string {
  return fileURLToPath(new URL(`${build ?? '.'}/${name}.js`, import.meta.url));
}

/** Runs a program to its end, and gives what it printed. */
export async function run(program: string, ...terms: string[]): Promise<string> {
  return (
    await promisify(execFile)(process.execPath, [program, ...terms], {
      env: {},
      maxBuffer: 2 ** 28,
    })
  ).stdout;
}

/** One of the three servers, in a process of its own. */
export class ServerProcess {
  private constructor(
    private readonly child: ChildProcess,
    /** Its host and port. */
    readonly address: string,
  ) {}

  static async start(
    name: ServerName,
    build: Build,
    ...settings: string[]
  ): Promise<ServerProcess> {
    const child = fork(programOf(name, name === 'ours' ? build : undefined), settings, {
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

  /** With `collect`, after a garbage collection. With `sweep`, ours begins to delete its finished games. */
  async usage(question: 'now' | 'collect' | 'sweep' = 'now'): Promise<Usage & { purges?: number }> {
    this.child.send(question);
    const [usage] = await once(this.child, 'message');
    return usage;
  }

  async stop(): Promise<void> {
    this.child.disconnect();
    await once(this.child, 'exit');
  }
}
