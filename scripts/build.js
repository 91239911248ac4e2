// Writes dist/cli.js, the server, and dist/client, which it serves.
import { chmod, readFile, rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { marked } from 'marked';
import { gameIcons } from './icons.js';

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

async function buildServer() {
  await build({
    entryPoints: ['server/cli.ts'],
    outfile: 'dist/cli.js',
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
    entryPoints: ['client/main.tsx', 'client/styles.css', 'client/icon.svg'],
    outdir: 'dist/client/assets',
    entryNames: '[name]-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    target: ['es2022', 'chrome114', 'firefox125', 'safari17'],
    format: 'esm',
    loader: { '.woff2': 'file', '.svg': 'copy', '.jpg': 'file' },
    plugins: [gameIcons, markdown],
  });
  let page = await readFile('client/index.html', 'utf8');
  for (const [output, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
    const source = basename(entryPoint ?? Object.keys(inputs)[0] ?? '');
    page = page.replace(`"./${source}"`, `"assets/${basename(output)}"`);
  }
  await writeFile('dist/client/index.html', page);
}

await rm('dist', { recursive: true, force: true });
await Promise.all([buildServer(), buildClient()]);
