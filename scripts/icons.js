// Resolves `import skull from 'game-icons:daemon-skull'` to that icon's SVG path on a 512 x 512
// grid, so that only the icons in use are bundled.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import svgpath from 'svgpath';

const ICON_SET = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
const PREFIX = 'game-icons:';

/** @type {Record<string, {body: string} | undefined> | undefined} */
let icons;

/** @param {string} name */
function outlineOf(name) {
  icons ??= JSON.parse(readFileSync(ICON_SET, 'utf8')).icons;
  const outlines = [...(icons?.[name]?.body ?? '').matchAll(/ d="([^"]+)"/g)];
  if (outlines.length !== 1) throw new Error(`No one-path icon named ${name}`);
  // A tenth of a unit is finer than any screen shows, and the digits after it are a third of the download.
  return svgpath(outlines[0]?.[1] ?? '')
    .round(1)
    .toString();
}

/** @type {import('esbuild').Plugin} */
export const gameIcons = {
  name: 'game-icons',
  setup(build) {
    build.onResolve({ filter: /^game-icons:/ }, ({ path }) => ({
      path: path.slice(PREFIX.length),
      namespace: 'game-icons',
    }));
    build.onLoad({ filter: /./, namespace: 'game-icons' }, ({ path }) => ({
      contents: outlineOf(path),
      loader: 'text',
    }));
  },
};

/** A leading zero byte is Vite's mark of a module that is no file. */
const RESOLVED = `\0${PREFIX}`;

export const gameIconsForVitest = {
  name: 'game-icons',
  /** @param {string} id */
  resolveId: (id) => (id.startsWith(PREFIX) ? id.replace(PREFIX, RESOLVED) : undefined),
  /** @param {string} id */
  load(id) {
    if (!id.startsWith(RESOLVED)) return undefined;
    return `export default ${JSON.stringify(outlineOf(id.slice(RESOLVED.length)))};`;
  },
};
