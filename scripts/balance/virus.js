// Measures every cell with the built command, and writes docs/balance.md and its chart.
import { writeFileSync } from 'node:fs';
import { BANDS, chartOf } from './chart.js';
import { rateText, SEED, simulate, table } from './measuring.js';

const GAMES = 400;
const HEROES = [1, 2, 3, 4];
const MILESTONES = ['wayOpened', 'firstClue', 'antidoteFound', 'antidoteOut'];
const CAUSES = ['notFound', 'notCarriedOut', 'killed', 'wayShut', 'deckOut'];

function measure(/** @type {number} */ heroes, /** @type {object} */ options) {
  return simulate('virus', heroes, options, GAMES);
}

const levels = BANDS.map((_, at) => HEROES.map((heroes) => measure(heroes, { level: at + 1 })));
const spyGames = [3, 4].map((heroes) => ({ heroes, report: measure(heroes, { spy: true }) }));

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
  `# Balance of Virus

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
