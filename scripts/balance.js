// Measures every cell with the built command, and writes docs/balance.md and its chart.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { BANDS, chartOf } from './balance-chart.js';

/** @typedef {import('../server/simulation/report.ts').Report} Report */

const GAMES = 400;
/** The bots and the cards must never be tuned on it. */
const SEED = 'balance';
const HEROES = [1, 2, 3, 4];
const MILESTONES = ['wayOpened', 'firstClue', 'antidoteFound', 'antidoteOut'];
const CAUSES = ['notFound', 'notCarriedOut', 'killed', 'wayShut', 'deckOut'];

/** @returns {Report} */
function simulate(/** @type {number} */ heroes, /** @type {object} */ options) {
  const flags = { players: heroes, options: JSON.stringify(options), games: GAMES, seed: SEED };
  const words = Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
  const output = execFileSync(process.execPath, ['dist/cli.js', 'simulate', '--json', ...words]);
  console.log(words.join(' '), String(output).trim());
  return JSON.parse(String(output));
}

function percent(/** @type {number} */ share) {
  return Math.round(share * 100);
}

function rateText(/** @type {Report['opponent']} */ rate) {
  return rate ? `${percent(rate.winRate)}% (${rate.interval.map(percent).join('–')})` : '';
}

function table(/** @type {unknown[][]} */ [headings = [], ...rows]) {
  return [headings, headings.map(() => '-'), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

const levels = BANDS.map((_, at) => HEROES.map((heroes) => simulate(heroes, { level: at + 1 })));
const spyGames = [3, 4].map((heroes) => ({ heroes, report: simulate(heroes, { spy: true }) }));

const winRows = levels.map((reports, at) => [
  at + 1,
  `${BANDS[at]?.join('–')}%`,
  ...reports.map(rateText),
]);
const storyRows = levels.flatMap((reports, at) =>
  reports.map(({ milestones, losses }, column) => [
    at + 1,
    column + 1,
    ...MILESTONES.map((name) => milestones[name]?.meanTurn.toFixed(1) ?? ''),
    ...CAUSES.map((cause) => losses[cause] ?? 0),
  ]),
);
const spyRows = spyGames.map(({ heroes, report }) => [
  heroes,
  report.opponent?.games,
  rateText(report.opponent),
  rateText(report),
]);

writeFileSync('docs/balance.svg', chartOf(levels));
writeFileSync(
  'docs/balance.md',
  `# Balance

Written by \`npm run balance\`: ${GAMES} games a cell, by \`simulate --seed ${SEED}\`, on which nothing was tuned. Brackets give the 95%
interval. These are games of [bots](bots.md), and say nothing certain of how people fare.

![The bots' win rate by level and heroes, against each level's target](balance.svg)

${table([['Level', 'Target', '1 hero', '2 heroes', '3 heroes', '4 heroes'], ...winRows])}

## With a spy, at level 1

The target is 20–45% for a spy who is in the game.

${table([['Heroes', 'Games with a spy', 'The spy wins', 'The heroes win, of all games'], ...spyRows])}

## How the games went

The mean turn of each milestone, in the games that reached it, and then the games lost to each cause.

${table([['Level', 'Heroes', 'Way open', 'First clue', 'Antidote found', 'Antidote out', 'Not found', 'Not carried out', 'All killed', 'Way shut', 'Deck out'], ...storyRows])}
`,
);
