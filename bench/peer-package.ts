import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

/** npm runs its scripts from the root of the checkout. */
const FOLDER = resolve('bench/peer');
const STAMP = resolve(FOLDER, 'node_modules/.installed-from');

/** The peer is absent when types are checked and bundles made, so it is loaded by its path. */
export const requireFromPeer = createRequire(resolve(FOLDER, 'package.json'));

export async function installPeer(): Promise<void> {
  const wanted = readFileSync(resolve(FOLDER, 'package-lock.json'), 'utf8');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted) return;
  console.error('Installing boardgame.io into bench/peer');
  const npm = spawn('npm ci --prefix . --ignore-scripts --prefer-offline --loglevel=error', {
    cwd: FOLDER,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  const [status] = await once(npm, 'exit');
  if (status !== 0) throw new Error('boardgame.io could not be installed');
  writeFileSync(STAMP, wanted);
}
