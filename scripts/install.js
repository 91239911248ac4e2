// Installs the dependencies unless those of this lockfile are already there for this Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** npm's own record of what it last installed, whoever ran it. */
const RECORD = 'node_modules/.package-lock.json';

/** @returns {Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (/** @type {string} */ file) => JSON.parse(readFileSync(file, 'utf8')).packages;

function matchesLockfile() {
  if (!existsSync(RECORD)) return false;
  const installed = packagesIn(RECORD);
  // The empty path is the project itself, and the optional packages are mostly for other systems.
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

/** The addon is built for one system and one version of Node, and may crash any other. */
function sqliteOpens() {
  const script = "new (require('better-sqlite3'))(':memory:')";
  return spawnSync(process.execPath, ['--eval', script]).status === 0;
}

if (!(matchesLockfile() && sqliteOpens())) {
  console.log('Installing dependencies. If SQLite has to be compiled, this takes a few minutes.');
  // The build tools are development dependencies, so they are needed whatever NODE_ENV says.
  const { status } = spawnSync('npm ci --include=dev --loglevel=error', {
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}
