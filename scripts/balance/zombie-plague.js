// Measures every cell with the built command, and writes docs/zombie-plague-balance.md.
import { writeFileSync } from 'node:fs';
import { rateText, SEED, simulate, table } from './measuring.js';

const GAMES = 200;
const MIXED_GAMES = 100;
const PLAYERS = [1, 2, 3, 4, 5, 6];
const WINS = ['droveAway', 'cellarSealed', 'houseSealed', 'roomSealed'];
const HEADINGS = ['Humans win', 'Car', 'Cellar', 'House', 'Room', 'All fell', 'Given up'];

/**
 * Several player counts have four humans, and on one seed would play the very same games.
 *
 * @param {number} players
 * @param {object | 'random'} options
 */
function cell(players, options, games = GAMES) {
  const report = simulate('zombie-plague', players, options, games, { seed: `${SEED}-${players}` });
  return [
    rateText(report),
    ...WINS.map((name) => report.milestones[name]?.games ?? 0),
    report.losses.allFallen ?? 0,
    report.milestones.conceded?.games ?? 0,
    ...(options === 'random' ? [report.errors, report.stuck] : []),
  ];
}

const standard = PLAYERS.map((players) => [players, ...cell(players, {})]);
const others = [
  ...['easy', 'realistic', 'hard'].map((deck) => [`The ${deck} deck`, ...cell(2, { deck })]),
  ['The short game', ...cell(2, { shortGame: true })],
];
const mixed = PLAYERS.map((players) => [players, ...cell(players, 'random', MIXED_GAMES)]);

writeFileSync(
  'docs/zombie-plague-balance.md',
  `# Balance of Zombie Plague

Written by \`npm run balance:zombie-plague\`, by \`simulate --game zombie-plague --players N --seed ${SEED}-N\`. Nothing was tuned on those seeds.
Brackets give the 95% interval, and the other columns count the games by how they ended. These are games of
[bots](bots.md#zombie-plague), and say nothing certain of how people fare.

## The standard deck

${GAMES} games a row, with the default options. The target is 30–70%. One player faces automatic zombies.

${table([['Players', ...HEADINGS], ...standard])}

## Other options

${GAMES} games a row, with two players.

${table([['Option', ...HEADINGS], ...others])}

## Any options

${MIXED_GAMES} games a row, with \`--options random\`.

${table([['Players', ...HEADINGS, 'Errors', 'Stuck'], ...mixed])}
`,
);
