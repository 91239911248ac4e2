import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Api } from '#tests/support/api.ts';
import { browserTest, Visitor } from '#tests/support/browser.ts';
import { commandsUnder } from '#tests/support/documented-commands.ts';
import { ADDON, Computer, copyOfSource } from './computer.ts';

/**
 * npm 12 is the strictest. It does not support Node 20, but this version runs there with a warning.
 * `NPM_VERSIONS="10 11 12"` tries others.
 */
const NPM_VERSIONS = (process.env.NPM_VERSIONS ?? '12.2.3').split(' ');

const documented = (heading: string) => commandsUnder('installing.md', heading);

async function withNpm(version: string): Promise<Computer> {
  const computer = new Computer();
  await computer.useNpm(version);
  expect(await computer.run('npm --version')).toMatch(new RegExp(`^${version}\\b`));
  return computer;
}

async function expectSavesTable(address: string) {
  expect(await new Api(address).createTable()).toHaveProperty('id');
}

/** Every command must say what to do about a spoilt addon, and doing it must help. */
async function expectAdviceMends(computer: Computer, sqlite: string, backup: string) {
  const advice = /^error: SQLite's addon is missing.* Run "(.+)" in (.+)\n$/;
  const refusalOf = async (command: string) => {
    const failure = await computer.run(`virus-lab ${command}`).catch((error) => error);
    expect(failure).toMatchObject({ code: 1, stderr: expect.stringMatching(advice) });
    return failure.stderr;
  };
  rmSync(join(sqlite, ADDON));
  for (const command of ['serve', 'tables', 'backup', `restore ${backup} --data-dir new`])
    await refusalOf(command);
  writeFileSync(join(sqlite, ADDON), 'built for another system');
  const [, remedy, folder] = (await refusalOf('tables')).match(advice);
  await computer.run(remedy, folder);
  expect(await computer.run('virus-lab tables')).toContain('virus');
}

describe.each(NPM_VERSIONS)('as the docs say, with npm %s', (npm) => {
  // Left out of the usual run for its time: the tarball's test installs and builds a checkout too.
  test.runIf(process.env.NPM_VERSIONS)('a checkout serves', async () => {
    const [computer, [start]] = [await withNpm(npm), documented('From a checkout')];
    await expectSavesTable(await computer.serve(start, copyOfSource()));
  });

  browserTest(
    'a tarball serves a game from any folder, and tells how to mend its addon',
    async () => {
      const [computer, checkout] = [await withNpm(npm), copyOfSource()];
      const [pack, install] = documented('From a tarball');
      await computer.run(pack, checkout);
      const elsewhere = `mv ${checkout}/*.tgz .\n${install}`;
      const player = await Visitor.arrive(await computer.serve(elsewhere));
      await player.press(/^Play solo/, 'Ready');
      await player.page.getByRole('timer').waitFor();

      const installed = join((await computer.run('npm root -g')).trim(), 'virus-lab');
      const held = ['LICENSE', 'README.md', 'dist', 'node_modules', 'package.json'];
      expect(readdirSync(installed).sort()).toEqual(held);
      const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
      expect(await computer.run('virus-lab --version')).toBe(`${version}\n`);
      expect(await computer.run('virus-lab --help')).toMatch(/serve.*simulate.*backup/s);
      const simulated = await computer.run('virus-lab simulate --games 1 --players 1 --json');
      expect(JSON.parse(simulated)).toMatchObject({ games: 1, errors: 0 });

      const backup = join(checkout, 'games.sqlite');
      await computer.run(`virus-lab backup ${backup}`);
      await expectAdviceMends(computer, join(installed, 'node_modules/better-sqlite3'), backup);
    },
  );

  test('a git URL serves', async () => {
    const [computer, checkout] = [await withNpm(npm), copyOfSource()];
    const settings = '-c user.name=Ada -c user.email=ada@lab.test -c commit.gpgsign=false';
    await computer.run(`git init -q; git add .; git ${settings} commit -qm All`, checkout);
    const [install] = documented('From a git URL');
    await expectSavesTable(await computer.serve(install.replace('/path/to/checkout', checkout)));
  });
});
