import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'vitest';

export interface Program {
  /** The names it goes by on PATH. */
  commands: string[];
  /** An environment variable that may hold its path. */
  setting: string;
  howToInstall: string;
  /** Where it may be, though not on PATH. */
  folders?: string[];
}

export function pathOf(
  { commands, setting, folders: others = [] }: Program,
  environment = process.env,
) {
  const folders = [...(environment.PATH ?? '').split(delimiter), ...others];
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return (environment[setting] ? [environment[setting]] : onPath).find((path) => existsSync(path));
}

/** `test` for tests that need programs. Without one they are skipped, but in CI they fail. */
export function testWith(...programs: Program[]) {
  const program = programs.find((one) => !pathOf(one));
  if (!program) return test;
  const advice = `${program.commands[0]} was not found. Install it (${program.howToInstall}), or set ${program.setting} to its path.`;
  if (process.env.CI === 'true') throw new Error(advice);
  process.stderr.write(`Skipping tests: ${advice}\n`);
  return test.skip;
}
