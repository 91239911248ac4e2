// Installs the dependencies unless those of this lockfile are already there for this Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.installed-from';

// SQLite's addon is built for one version of Node's binary interface.
const wanted = createHash('sha256')
  .update(readFileSync('package-lock.json'))
  .update(`${process.versions.modules} ${process.platform} ${process.arch}`)
  .digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== wanted) {
  console.log('Installing dependencies. If SQLite has to be compiled, this takes a few minutes.');
  // The build tools are development dependencies, so they are needed whatever NODE_ENV says.
  const { status } = spawnSync('npm ci --include=dev --loglevel=error', {
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, wanted);
}
