// Measures every cell with the built command, and writes docs/necro-virus-balance.md.
import { writeFileSync } from 'node:fs';
import { isWithin, marked, percent, rateText, SEED, simulate, table } from './measuring.js';

const GAME = 'necro-virus';
const [COOPERATIVE_GAMES, RIVAL_GAMES] = [100, 200];
/** By the number of players. */
const MIXED_GAMES = [450, 350, 100, 100];
const EVEN_WITHIN = 7;

/** @type {[string, number[], number[]][]} With its player counts and its target. */
const COOPERATIVE = [
  ['lesson', [1, 2], [80, 95]],
  ['relay', [1, 2, 3, 4], [40, 60]],
  ['convoy', [1, 2, 3, 4], [40, 60]],
];
/** @type {[string, number[]][]} */
const RIVAL = [
  ['beginning', [2, 3, 4]],
  ['airdrop', [2, 3, 4]],
  ['turf', [2, 4]],
];

/**
 * @param {string} mission
 * @param {number} players
 * @param {number} games
 */
const cell = (mission, players, games) =>
  simulate(GAME, players, { mission }, games, { seed: `${SEED}-${mission}-${players}` });

const together = COOPERATIVE.flatMap(([mission, counts, target]) =>
  counts.map((players) => {
    const report = cell(mission, players, COOPERATIVE_GAMES);
    return [
      `\`${mission}\``,
      players,
      `${target.join('–')}%`,
      marked(rateText(report), isWithin(report.winRate * 100, target)),
    ];
  }),
);
const rivals = RIVAL.flatMap(([mission, counts]) =>
  counts.map((players) => ({
    mission,
    players,
    counts: cell(mission, players, RIVAL_GAMES).perGame,
  })),
);
const shares = rivals.map(({ mission, players, counts }) => {
  const even = 100 / players;
  const spread = (/** @type {string} */ prefix) => {
    const found = Object.keys(counts)
      .filter((name) => name.startsWith(prefix))
      .sort()
      .map((name) => percent(counts[name] ?? 0));
    return marked(
      found.join(' / '),
      found.every((share) => Math.abs(share - even) <= EVEN_WITHIN),
    );
  };
  return [
    `\`${mission}\``,
    players,
    Math.round(even),
    ...['winOfSeat', 'winOfPlacer', 'winFromTile'].map(spread),
  ];
});
const beginning = rivals
  .filter(({ mission }) => mission === 'beginning')
  .map(({ players, counts }) => {
    const share = (/** @type {string} */ name, /** @type {number[]} */ target) => {
      const value = ((counts[name] ?? 0) / players) * 100;
      return marked(`${value.toFixed(1)}%`, isWithin(value, target));
    };
    return [
      players,
      share('fullTeams', [25, 50]),
      share('playersOut', [0, 15]),
      share('playersOutEarly', [0, 5]),
    ];
  });
const mixed = MIXED_GAMES.map((games, at) => {
  const { errors, stuck } = simulate(GAME, at + 1, 'random', games);
  return [at + 1, games, errors, stuck];
});

writeFileSync(
  `docs/${GAME}-balance.md`,
  `# Balance of Necro Virus

Written by \`npm run balance:${GAME}\`, by \`simulate --game ${GAME} --seed ${SEED}-<mission>-<players>\`. Nothing was tuned on those seeds, and **bold**
marks a missed target. These are games of [bots](bots.md#necro-virus), and say nothing certain of how people fare.

## Co-operative missions

${COOPERATIVE_GAMES} games a row. Brackets give the 95% interval.

${table([['Mission', 'Players', 'Target', 'Wins'], ...together])}

## Versus and team missions

${RIVAL_GAMES} games a row. Each figure is a share of the wins in percent, which winners split, and should be within ${EVEN_WITHIN} points of even. Chance
alone can move one by about as much, and a start's by more where it is not taken in every game.

${table([['Mission', 'Players', 'Even', 'By seat', 'By order of placing', 'By start'], ...shares])}

## The Beginning

Shares of the players, in the same games.

${table([['Players', 'Four in the Cathedral (25–50%)', 'Lost everyone (under 15%)', 'By round 5 (under 5%)'], ...beginning])}

## Any options

With \`--options random --seed ${SEED}\`.

${table([['Players', 'Games', 'Errors', 'Stuck'], ...mixed])}
`,
);
