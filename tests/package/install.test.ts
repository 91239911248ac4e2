import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { browserTest, Visitor } from '#tests/support/browser.ts';
import { tempFolder } from '#tests/support/folders.ts';

const run = promisify(execFile);
const ADDON = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
const NOT_SOURCE = ['.git', 'node_modules', 'dist'];

/** From a copy, since packing builds, and other tests are serving this checkout's build. */
async function pack() {
  const copy = tempFolder();
  for (const name of readdirSync('.').filter((one) => !NOT_SOURCE.includes(one)))
    cpSync(name, join(copy, name), {
      recursive: true,
      filter: (path) => !path.endsWith('node_modules'),
    });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  await run('npm', ['pack'], { cwd: copy });
  return join(
    copy,
    readdirSync(copy).find((name) => name.endsWith('.tgz')),
  );
}

/** SQLite's addon is taken from this checkout, as compiling it again would take two minutes. */
async function install(tarball: string) {
  const project = tempFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  const flags = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];
  await run('npm', ['install', tarball, ...flags], { cwd: project });
  cpSync(ADDON, join(project, ADDON));
  return project;
}

browserTest(
  'the packed tarball installs elsewhere, and serves a game from any folder',
  async () => {
    const project = await install(await pack());
    const held = readdirSync(join(project, 'node_modules/virus-lab'));
    expect(held.sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);

    const [command, cwd] = [join(project, 'node_modules/.bin/virus-lab'), tempFolder()];
    const options = { cwd, env: { PATH: process.env.PATH, HOME: cwd } };
    const said = async (...args) => (await run(command, args, options)).stdout;
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(await said('--version')).toBe(`${version}\n`);
    expect(await said('--help')).toMatch(/serve.*simulate.*backup/s);
    const simulated = await said('simulate', '--games', '1', '--players', '1', '--json');
    expect(JSON.parse(simulated)).toMatchObject({ games: 1, errors: 0 });

    const server = spawn(command, ['--port', '0'], options);
    onTestFinished(() => void server.kill('SIGKILL'));
    const [greeting] = await once(server.stdout, 'data');
    const player = await Visitor.arrive(String(greeting).match(/http:\S+/)[0]);
    await player.press(/^Play solo/, 'Accept the rest', 'Ready');
    await player.page.getByRole('timer').waitFor();
  },
);
