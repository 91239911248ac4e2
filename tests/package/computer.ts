import { execFile, execFileSync, spawn } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { tempFolder } from '#tests/support/folders.ts';

const SQLITE = 'node_modules/better-sqlite3';
export const ADDON = 'build/Release/better_sqlite3.node';
const NOT_SOURCE = ['.git', 'node_modules', 'dist'];

/** Installing builds, and other tests are serving this checkout's build. */
export function copyOfSource(isWanted = (_path: string) => true): string {
  const copy = tempFolder();
  const filter = (path: string) => !path.endsWith('node_modules') && isWanted(path);
  for (const name of readdirSync('.').filter((one) => !NOT_SOURCE.includes(one)))
    cpSync(name, join(copy, name), { recursive: true, filter });
  return copy;
}

/** This checkout's addon, where SQLite's install script looks before it fetches or compiles. */
function prebuiltAddon(): string {
  const folder = tempFolder();
  const { version } = JSON.parse(readFileSync(join(SQLITE, 'package.json'), 'utf8'));
  const { versions, platform, arch } = process;
  const name = `better-sqlite3-v${version}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  execFileSync('tar', ['-czf', join(folder, name), '-C', SQLITE, ADDON]);
  return folder;
}

/** Someone else's shell, with a folder of its own for global packages and for saved games. */
export class Computer {
  private readonly env: NodeJS.ProcessEnv;

  constructor() {
    const prefix = tempFolder();
    // `npm test` hands down this checkout's settings and tools, which nobody else would have.
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'));
    const path = process.env.PATH.split(delimiter).filter((one) => !one.includes('node_modules'));
    this.env = {
      ...Object.fromEntries(inherited),
      PATH: [join(prefix, 'bin'), ...path].join(delimiter),
      HOST: '127.0.0.1',
      PORT: '0',
      DATA_DIR: tempFolder(),
      DATABASE_URL: '',
      REDIS_URL: '',
      npm_config_prefix: prefix,
      // It would move with the prefix, and may say how to reach the registry.
      npm_config_globalconfig: String(
        execFileSync('npm', ['config', 'get', 'globalconfig']),
      ).trim(),
      npm_config_prefer_offline: 'true',
      npm_config_audit: 'false',
      // After a failed install, npx must not run a stranger's package of the same name.
      npm_config_yes: 'false',
      npm_config_better_sqlite3_local_prebuilds: prebuiltAddon(),
    };
  }

  async useNpm(version: string): Promise<void> {
    const folder = tempFolder();
    await this.run(`npm install --prefix . npm@${version}`, folder);
    this.env.PATH = join(folder, 'node_modules/.bin') + delimiter + this.env.PATH;
  }

  /** Gives what the commands printed, and fails if any of them does. */
  async run(commands: string, cwd = tempFolder()): Promise<string> {
    return (await promisify(execFile)('sh', ['-ec', commands], { cwd, env: this.env })).stdout;
  }

  /** Runs commands that end by serving, and gives the server's address. */
  serve(commands: string, cwd = tempFolder()): Promise<string> {
    // In a group of their own, so that the server ends with the shell and the npm above it.
    const shell = spawn('sh', ['-ec', commands], { cwd, env: this.env, detached: true });
    onTestFinished(() => {
      if (shell.exitCode === null) process.kill(-shell.pid, 'SIGKILL');
    });
    let said = '';
    return new Promise((resolve, reject) => {
      const hear = (text) => {
        said += text;
        const address = said.match(/running at (http:\S+)\/\n/)?.[1];
        if (address) resolve(address);
      };
      shell.stdout.on('data', hear);
      shell.stderr.on('data', hear);
      shell.on('close', () => reject(new Error(`Nothing was served: ${said}`)));
    });
  }
}
