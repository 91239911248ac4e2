import { execFileSync } from 'node:child_process';

/** @typedef {import('../../server/simulation/report.ts').Report} Report */

/** The bots and the cards must never be tuned on it. */
export const SEED = 'balance';

/**
 * One cell, by the built command or by another build of it.
 *
 * @param {string} game
 * @param {number} players
 * @param {object | 'random'} options
 * @param {number} games
 * @returns {Report}
 */
export function simulate(game, players, options, games, { seed = SEED, folder = 'dist' } = {}) {
  const chosen = options === 'random' ? options : JSON.stringify(options);
  const flags = { game, players, options: chosen, games, seed };
  const words = Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
  const output = execFileSync(process.execPath, [
    `${folder}/cli.js`,
    'simulate',
    '--json',
    ...words,
  ]);
  console.log(folder, words.join(' '), String(output).trim());
  return JSON.parse(String(output));
}

export function percent(/** @type {number} */ share) {
  return Math.round(share * 100);
}

export function rateText(/** @type {Report['opponent']} */ rate) {
  return rate ? `${percent(rate.winRate)}% (${rate.interval.map(percent).join('–')})` : '';
}

export function table(/** @type {unknown[][]} */ [headings = [], ...rows]) {
  return [headings, headings.map(() => '-'), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

export const isWithin = (
  /** @type {number} */ value,
  /** @type {number[]} */ [least = 0, most = 0],
) => value >= least && value <= most;

/** A missed target is in bold. */
export const marked = (/** @type {string} */ text, /** @type {boolean} */ isMet) =>
  isMet ? text : `**${text}**`;
