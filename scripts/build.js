// Writes dist/cli.js, the server, and dist/client, which it serves.
import { createHash } from 'node:crypto';
import { chmod, readFile, rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { marked } from 'marked';
import { gameIcons } from './icons.js';
import { slimPixi } from './slim-pixi.js';

/**
 * The manual in docs/ is also the rules page, so the two cannot disagree.
 *
 * @type {import('esbuild').Plugin}
 */
const markdown = {
  name: 'markdown',
  setup(bundle) {
    bundle.onLoad({ filter: /\.md$/ }, async ({ path }) => ({
      contents: await marked(await readFile(path, 'utf8')),
      loader: 'text',
    }));
  },
};

const TARGET = ['es2022', 'chrome114', 'firefox125', 'safari17'];

/**
 * A game's style sheet becomes a file of its own, and importing it gives that file's name.
 * Left to itself, esbuild would add it to what every page loads.
 *
 * @type {import('esbuild').Plugin}
 */
const separateStyles = {
  name: 'separate-styles',
  setup(bundle) {
    bundle.onLoad({ filter: /games[\\/][^\\/]+[\\/]styles\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
        target: TARGET,
      });
      return { contents: outputFiles[0]?.contents, loader: 'file' };
    });
  },
};

/**
 * msgpackr compiles a reader for records that it sees often, which our content security policy
 * forbids. Its own no-eval build cannot be tree-shaken, and would break the download budget.
 *
 * @type {import('esbuild').Plugin}
 */
const withoutEval = {
  name: 'without-eval',
  setup(bundle) {
    bundle.onLoad({ filter: /msgpackr[\\/]unpack\.js$/ }, async ({ path }) => ({
      contents: `${await readFile(path, 'utf8')}\ninlineObjectReadThreshold = Infinity;`,
    }));
  },
};

const ICONS = ['client/icon.svg', 'client/icon-192.png', 'client/icon-512.png'];
const ASSETS = 'dist/client/assets';

async function buildServer() {
  await build({
    entryPoints: {
      cli: 'server/cli.ts',
      worker: 'server/simulation/worker.ts',
      'sqlite-worker': 'server/storage/sqlite/sqlite-worker.js',
    },
    outdir: 'dist',
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
    format: 'esm',
  });
  await chmod('dist/cli.js', 0o755);
}

async function buildClient() {
  const { metafile } = await build({
    entryPoints: ['client/main.tsx', 'client/styles.css', ...ICONS],
    outdir: ASSETS,
    entryNames: '[name]-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    target: TARGET,
    format: 'esm',
    loader: { '.woff2': 'file', '.svg': 'copy', '.png': 'copy', '.jpg': 'file' },
    plugins: [gameIcons, markdown, separateStyles, slimPixi, withoutEval],
  });
  /** Gives the files that a text names the names that the build gave them. */
  const linked = async (/** @type {string} */ file, /** @type {string} */ folder) => {
    let text = await readFile(file, 'utf8');
    for (const [output, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
      const source = (entryPoint ?? Object.keys(inputs)[0] ?? '').replace('client/', './');
      text = text.replaceAll(`"${source}"`, `"${folder}${basename(output)}"`);
    }
    return text;
  };
  const manifest = await linked('client/app.webmanifest', '');
  const name = `app-${createHash('sha256').update(manifest).digest('hex').slice(0, 8)}.webmanifest`;
  await writeFile(`${ASSETS}/${name}`, manifest);
  const page = await linked('client/index.html', 'assets/');
  await writeFile('dist/client/index.html', page.replace('./app.webmanifest', `assets/${name}`));
}

await rm('dist', { recursive: true, force: true });
await Promise.all([buildServer(), buildClient()]);
