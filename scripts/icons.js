import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const ICON_SET = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');

/**
 * Resolves `import skull from 'game-icons:daemon-skull'` to that icon's SVG path on a 512 x 512
 * grid, so that only the icons in use are bundled.
 *
 * @type {import('esbuild').Plugin}
 */
export const gameIcons = {
  name: 'game-icons',
  setup(build) {
    /** @type {Record<string, {body: string} | undefined>} */
    const icons = JSON.parse(readFileSync(ICON_SET, 'utf8')).icons;
    build.onResolve({ filter: /^game-icons:/ }, ({ path }) => ({
      path: path.replace('game-icons:', ''),
      namespace: 'game-icons',
    }));
    build.onLoad({ filter: /./, namespace: 'game-icons' }, ({ path }) => {
      const outlines = [...(icons[path]?.body ?? '').matchAll(/ d="([^"]+)"/g)];
      if (outlines.length !== 1) return { errors: [{ text: `No one-path icon named ${path}` }] };
      return { contents: outlines[0]?.[1], loader: 'text' };
    });
  },
};
