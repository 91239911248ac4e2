// How the server and the client are bundled, for a build and for `npm run dev`.
import { createHash } from 'node:crypto';
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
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
    bundle.onLoad({ filter: /\.md$/ }, async ({ path }) => {
      const html = JSON.stringify(await marked(await readFile(path, 'utf8')));
      // Each picture is imported, so that it is served with the client and fetched only when in sight.
      const imports = /** @type {string[]} */ ([]);
      const linked = html.replace(/<img src=\\"([^\\]+)\\"/g, (_, file) => {
        const name = `picture${imports.length}`;
        imports.push(`import ${name} from './${file}';`);
        return `<img loading=lazy src=" + new URL(${name}, import.meta.url) + "`;
      });
      return {
        contents: `${imports.join('')} export default ${linked};`,
        resolveDir: dirname(path),
      };
    });
  },
};

const TARGET = ['es2022', 'chrome114', 'firefox125', 'safari17'];

/**
 * The style sheets are written in pixels at the usual font size, and served in rem. So the text, and
 * the boxes and breakpoints that must fit it, all follow the font size that the browser is set to.
 *
 * @type {import('esbuild').Plugin}
 */
const inRem = {
  name: 'in-rem',
  setup(bundle) {
    bundle.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/([\d.]+)px\b/g, (_, px) => `${px / 16}rem`),
      loader: 'css',
    }));
  },
};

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
      const { minify, sourcemap } = bundle.initialOptions;
      const { outputFiles, metafile } = await build({
        entryPoints: [path],
        bundle: true,
        minify,
        sourcemap: sourcemap && 'inline',
        metafile: true,
        write: false,
        target: TARGET,
        plugins: [inRem],
      });
      return {
        contents: outputFiles[0]?.contents,
        loader: 'file',
        watchFiles: Object.keys(metafile.inputs).map((file) => resolve(file)),
      };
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
const [PAGE, MANIFEST] = ['client/index.html', 'client/app.webmanifest'];

/**
 * Writes the page and its manifest, with the names that the build gave to their files.
 *
 * @param {string} folder
 * @returns {import('esbuild').Plugin}
 */
const page = (folder) => ({
  name: 'page',
  setup(bundle) {
    bundle.onLoad({ filter: /client[\\/]main\.tsx$/ }, () => ({
      watchFiles: [PAGE, MANIFEST].map((file) => resolve(file)),
    }));
    bundle.onEnd(async ({ metafile }) => {
      if (!metafile) return;
      const linked = async (/** @type {string} */ file, /** @type {string} */ prefix) => {
        let text = await readFile(file, 'utf8');
        for (const [output, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
          const source = (entryPoint ?? Object.keys(inputs)[0])?.replace('client/', './');
          if (source) text = text.replaceAll(`"${source}"`, `"${prefix}${basename(output)}"`);
        }
        return text;
      };
      const manifest = await linked(MANIFEST, '');
      const name = `app-${createHash('sha256').update(manifest).digest('hex').slice(0, 8)}.webmanifest`;
      await writeFile(`${folder}/assets/${name}`, manifest);
      const html = await linked(PAGE, 'assets/');
      await writeFile(`${folder}/index.html`, html.replace('./app.webmanifest', `assets/${name}`));
    });
  },
});

/**
 * Browsers and chat programs remember these by their addresses, so their names hold no hash.
 *
 * @param {string} folder
 * @returns {import('esbuild').Plugin}
 */
const lastingFiles = (folder) => ({
  name: 'lasting-files',
  setup(bundle) {
    bundle.onEnd(async () => {
      await build({
        entryPoints: ['client/service-worker/service-worker.ts'],
        outdir: folder,
        bundle: true,
        minify: true,
        target: TARGET,
      });
      await cp('client/icon-192.png', `${folder}/previews/icon.png`);
      for (const game of await readdir('client/games', { withFileTypes: true }))
        if (game.isDirectory())
          await cp(`client/games/${game.name}/picture.jpg`, `${folder}/previews/${game.name}.jpg`);
    });
  },
});

/**
 * The libraries' tables of character sets and file types are skipped far faster as text than as code.
 *
 * @type {import('esbuild').Plugin}
 */
const tablesAsText = {
  name: 'tables-as-text',
  setup(bundle) {
    bundle.onLoad({ filter: /node_modules.*\.json$/ }, async ({ path }) => {
      const text = JSON.stringify(JSON.parse(await readFile(path, 'utf8')));
      return { contents: `module.exports = JSON.parse(${JSON.stringify(text)});` };
    });
  },
};

/**
 * Colyseus's router would bring in the whole of zod, for API pages that we do not serve.
 *
 * @type {import('esbuild').Plugin}
 */
const withoutFullZod = {
  name: 'without-full-zod',
  setup(bundle) {
    bundle.onResolve({ filter: /^zod$/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : undefined,
    );
  },
};

/**
 * @param {string} folder
 * @returns {import('esbuild').BuildOptions}
 */
export const serverBundle = (folder) => ({
  entryPoints: {
    cli: 'server/cli.ts',
    worker: 'server/simulation/worker.ts',
    'sqlite-worker': 'server/storage/sqlite/sqlite-worker.js',
  },
  outdir: folder,
  metafile: true,
  bundle: true,
  // One file loads in half the time of the thousand that the libraries come in.
  external: ['better-sqlite3', 'web-push', 'msgpackr-extract', 'pg-native', '@pm2/io'],
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  splitting: true,
  // Names stay, for the stack traces in the log.
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: 'none',
  plugins: [tablesAsText, withoutFullZod],
  platform: 'node',
  target: 'node20',
  format: 'esm',
});

/**
 * @param {string} folder The server's, in which the client gets a folder of its own.
 * @returns {import('esbuild').BuildOptions}
 */
export const clientBundle = (folder) => ({
  entryPoints: ['client/main.tsx', 'client/styles.css', ...ICONS],
  outdir: `${folder}/client/assets`,
  entryNames: '[name]-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  target: TARGET,
  format: 'esm',
  loader: { '.woff2': 'file', '.svg': 'copy', '.png': 'copy', '.jpg': 'file' },
  plugins: [
    gameIcons,
    markdown,
    separateStyles,
    inRem,
    slimPixi,
    withoutEval,
    lastingFiles(`${folder}/client`),
    page(`${folder}/client`),
  ],
});
