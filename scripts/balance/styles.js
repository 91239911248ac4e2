// Other ways to play Virus, as changes to the bots' weights.
import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { serverBundle } from '../bundles.js';

/** @typedef {Record<string, Record<string, number>>} Style */

const NEVER = 999;

/** @type {Style} */
export const WITHOUT_TOOLS = {
  WANTS: { door: 0, barrier: 0, breach: 0, explosive: 0, clover: 0 },
  WORTH: { token: NEVER, bar: NEVER, explosive: NEVER, clover: NEVER },
  DETOURS: { breach: 6 },
  SEARCH: { leastChance: NEVER },
  TEAMWORK: {
    jointCubes: NEVER,
    bulletsKept: NEVER,
    shieldsKept: NEVER,
    adrenalineKept: NEVER,
    relayCubes: NEVER,
  },
};

/** @type {Record<string, Style>} */
export const SIMPLE_STYLES = {
  'Buy books, and sell the display each turn': {
    WANTS: { book: 50 },
    WORTH: { draw: 8 },
    RESERVE: { selling: 0 },
  },
  'Run on adrenaline': { WANTS: { adrenaline: 50 }, WORTH: { adrenaline: 4, exitStep: 10 } },
  'Buy hearts first': { WANTS: { heart: 15 } },
  'Buy shields and bullets first': { WANTS: { shield: 25, bullet: 9 } },
  'Never redraw an event or a clue': { REDRAWS: { event: NEVER }, SEARCHING: { redraw: NEVER } },
};

/** Builds the command with bots of this style, and gives its folder. */
export async function buildWith(/** @type {Style} */ style) {
  const folder = '.dev/style';
  const changes = Object.entries(style).map(
    ([group, weights]) => `Object.assign(${group}, ${JSON.stringify(weights)});`,
  );
  /** @type {import('esbuild').Plugin} */
  const restyled = {
    name: 'restyled',
    setup(bundle) {
      bundle.onLoad({ filter: /virus[\\/]ai[\\/]weights\.ts$/ }, async ({ path }) => ({
        contents: [await readFile(path, 'utf8'), ...changes].join('\n'),
        loader: 'ts',
      }));
    },
  };
  await build({ ...serverBundle(folder), plugins: [restyled] });
  return folder;
}
