import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'vitest';

export interface Program {
  /** The names it goes by on PATH. */
  commands: string[];
  /** An environment variable that may hold its path. */
  setting: string;
  howToInstall: string;
}

export function pathOf({ commands, setting }: Program, environment = process.env) {
  const folders = (environment.PATH ?? '').split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return (environment[setting] ? [environment[setting]] : onPath).find((path) => existsSync(path));
}

/** `test` for tests that need a program. Without it they are skipped, but in CI they fail. */
export function testWith(program: Program) {
  if (pathOf(program)) return test;
  const advice = `${program.commands[0]} was not found. Install it (${program.howToInstall}), or set ${program.setting} to its path.`;
  if (process.env.CI === 'true') throw new Error(advice);
  process.stderr.write(`Skipping tests: ${advice}\n`);
  return test.skip;
}
