import { readFile } from 'node:fs/promises';

/** What client/map and pixi-viewport import. The build fails on a name that is missing here. */
const USED = /\b(autoDetectRenderer|Container|Point|Rectangle|Sprite|Texture|Ticker)\b[^']* from /;
const INDEX_ONLY = /^export .* from |^import '.*\/index\.mjs'/;

/** Parts that install themselves, and that a map of plain sprites never calls on. */
const UNUSED_PART = /^import '.*\/(accessibility|dom|filters|spritesheet)\/init\.mjs'/;

/**
 * esbuild puts a module in the chunk of every entry that can reach it, used or not, and Pixi's index
 * reaches everything. Cut down to what is used, it leaves the canvas renderer to the devices that
 * have no WebGL. The canvas never asks for WebGPU, and never runs in a worker.
 *
 * @type {import('esbuild').Plugin}
 */
export const slimPixi = {
  name: 'slim-pixi',
  setup(bundle) {
    bundle.onLoad(
      { filter: /pixi\.js[\\/]lib[\\/](index|environment-browser[\\/]browserAll)\.mjs$/ },
      async ({ path }) => {
        const lines = (await readFile(path, 'utf8')).split('\n');
        const isKept = (/** @type {string} */ line) =>
          USED.test(line) || !(INDEX_ONLY.test(line) || UNUSED_PART.test(line));
        return { contents: lines.filter(isKept).join('\n') };
      },
    );
    bundle.onResolve({ filter: /\/(WebGPURenderer|webworkerAll)\.mjs$/ }, () => ({
      external: true,
    }));
  },
};
