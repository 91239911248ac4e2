import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { Api } from '#tests/support/api.ts';
import { tempFolder, writeStubClient } from '#tests/support/folders.ts';
import { serverBundle } from '../../../scripts/bundles.js';

interface Launch {
  /** A program and its flags, which then becomes the command. */
  through?: string[];
  uid?: number;
  gid?: number;
}

export function expectOneLine({ code, stderr }, ...parts) {
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  for (const part of parts) expect(stderr).toContain(part);
}

/** Bundles the command for one test file, so that the tests never run a stale build. */
export function bundledCommand(nodeFlags: string[] = [], client?: string) {
  let folder: string;
  beforeAll(async () => {
    // The bundle has to lie where it can find the installed packages.
    const cache = resolve('node_modules/.cache');
    mkdirSync(cache, { recursive: true });
    folder = mkdtempSync(join(cache, 'virus-lab-'));
    // Some tests run it as another user.
    chmodSync(folder, 0o755);
    if (client) cpSync(client, join(folder, 'client'), { recursive: true });
    else writeStubClient(join(folder, 'client'));
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    await build(serverBundle(folder));
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  /** With a home of its own and no inherited settings, it cannot touch anybody's saved games. */
  const start = (
    args: string[],
    variables: object,
    { through = [], ...user }: Launch,
  ): ChildProcess => {
    const home = tempFolder();
    const env = { HOME: home, USERPROFILE: home, LOCALAPPDATA: home, PORT: '0', ...variables };
    const [program, ...flags] = [...through, process.execPath, ...nodeFlags];
    const child = spawn(program, [...flags, join(folder, 'cli.js'), ...args], { env, ...user });
    onTestFinished(() => void child.kill('SIGKILL'));
    return child;
  };

  return {
    async run(args: string[], variables = {}, launch: Launch = {}) {
      const child = start(args, variables, launch);
      const all = [text(child.stdout), text(child.stderr), once(child, 'exit')];
      const [stdout, stderr, [code]] = await Promise.all(all);
      return { stdout, stderr, code };
    },

    async serve(args: string[], variables = {}, launch: Launch = {}) {
      const child = start(args, variables, launch);
      const exited = once(child, 'exit');
      /** All of it, once the server has gone. */
      const log = text(child.stderr);
      const failure = log.then((stderr) => [stderr]);
      const greeting = String((await Promise.race([once(child.stdout, 'data'), failure]))[0]);
      const url = greeting.match(/running at (http:\S+)\/$/m)?.[1];
      if (!url) throw new Error(`The server did not start: ${greeting}`);
      const stop = async (signal: NodeJS.Signals) => {
        child.kill(signal);
        return (await exited)[0];
      };
      return { api: new Api(url), greeting, stop, child, log };
    },
  };
}

/** The lines of a log, but for those that every table gets. */
export function unusualIn(log: string): string[] {
  return log
    .split('\n')
    .filter((line) => line && !/"msg":"(table made|game started|game ended)"/.test(line));
}
