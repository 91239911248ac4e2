// Serves the source as it is edited. Its arguments go to `virus-lab serve`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { context } from 'esbuild';
import { clientBundle, serverBundle } from './bundles.js';

const BUILD = '.dev/build';
/** Half-written rules must not touch real games. */
const GAMES = '.dev/games';
/** A change in shared/ rebuilds both bundles, and one restart should serve for the two. */
const RESTART_AFTER_MS = 150;

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;
/** @type {NodeJS.Timeout | undefined} */
let timer;
let restarting = Promise.resolve();
/** The bundles that are being built, or have errors. The last good server runs on meanwhile. */
const unready = new Set(['server', 'client']);

async function stopServer() {
  if (server?.kill()) await once(server, 'exit');
}

async function restart() {
  if (unready.size > 0) return;
  await stopServer();
  const command = [`${BUILD}/cli.js`, '--data-dir', GAMES, ...process.argv.slice(2)];
  server = spawn(process.execPath, ['--enable-source-maps', ...command], { stdio: 'inherit' });
}

/**
 * The server reads the page as it starts, so a new client needs a restart too.
 *
 * @param {string} name
 * @param {import('esbuild').BuildOptions} options
 */
async function watch(name, options) {
  /** @type {import('esbuild').Plugin} */
  const restarter = {
    name: 'restart',
    setup(bundle) {
      bundle.onStart(() => void unready.add(name));
      bundle.onEnd(({ errors }) => {
        if (errors.length > 0) return;
        unready.delete(name);
        clearTimeout(timer);
        timer = setTimeout(() => {
          restarting = restarting.then(restart);
        }, RESTART_AFTER_MS);
      });
    },
  };
  const plugins = [...(options.plugins ?? []), restarter];
  const bundle = await context({
    ...options,
    plugins,
    minify: false,
    minifyWhitespace: false,
    sourcemap: true,
  });
  await bundle.watch();
}

for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => restarting.then(stopServer).then(() => process.exit()));

await rm(BUILD, { recursive: true, force: true });
await Promise.all([
  watch('server', serverBundle(BUILD)),
  watch('client', { ...clientBundle(BUILD), inject: ['client/dev-reload.ts'] }),
]);
