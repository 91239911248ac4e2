// Measures every cell with the built command, and writes docs/after-the-virus-balance.md.
import { writeFileSync } from 'node:fs';
import { isWithin, marked, percent, SEED, simulate, table } from './measuring.js';

/** @typedef {import('./measuring.js').Report} Report */

const GAME = 'after-the-virus';
const GAMES = 200;
/** By the number of players. */
const MIXED_GAMES = [1000, 600, 400];
const PLAYERS = [1, 2, 3];
const MISSIONS = '1A 1B 1C 2A 2B 2C 3A 3B 3C 4A 4B 4C 4D 5A 5B 5C'.split(' ');
const CHARACTERS = ['Ranger', 'Trapper', 'Medic', 'Courier'];
const TURNS = [8, 16];

/** @type {Record<string, number[]>} By mission, or else by chapter. */
const TARGETS = { '1A': [75, 90], 1: [60, 80], 2: [45, 65], 3: [45, 65], 4: [30, 50], 5: [20, 40] };

const targetOf = (/** @type {string} */ mission) =>
  TARGETS[mission] ?? TARGETS[mission.charAt(0)] ?? [];
const mean = (/** @type {number[]} */ values) =>
  values.reduce((total, value) => total + value, 0) / values.length;

/**
 * @param {string} mission
 * @param {number} players
 */
function cell(mission, players, difficulty = 'normal') {
  return simulate(GAME, players, { mission, difficulty }, GAMES, { seed: `${SEED}-${mission}` });
}

const rows = MISSIONS.map((mission) => ({
  mission,
  normal: PLAYERS.map((players) => cell(mission, players)),
  easier: cell(mission, 1, 'easier'),
  harder: cell(mission, 1, 'harder'),
}));
const all = rows.flatMap(({ normal }) => normal);
const turnsOf = (/** @type {Report} */ report) => report.milestones.won?.meanTurn ?? 0;
const hits = rows.flatMap(({ mission, normal }) =>
  normal.filter(({ winRate }) => isWithin(winRate * 100, targetOf(mission))),
);

const rates = rows.map(({ mission, normal }) => [
  mission,
  `${targetOf(mission).join('–')}%`,
  ...normal.map(({ winRate }) =>
    marked(`${(winRate * 100).toFixed(1)}%`, isWithin(winRate * 100, targetOf(mission))),
  ),
  ...normal.map((report) => marked(turnsOf(report).toFixed(1), isWithin(turnsOf(report), TURNS))),
]);
const levels = rows.map(({ mission, normal: [{ winRate } = { winRate: 0 }], easier, harder }) => [
  mission,
  marked(`${percent(easier.winRate)}%`, easier.winRate > winRate),
  `${percent(winRate)}%`,
  marked(`${percent(harder.winRate)}%`, harder.winRate < winRate),
]);
const byCharacter = PLAYERS.map((players) => {
  const shares = CHARACTERS.map((name) =>
    percent(
      mean(rows.map(({ normal }) => normal[players - 1]?.shares[`${name.toLowerCase()}Won`] ?? 0)),
    ),
  );
  const spread = Math.max(...shares) - Math.min(...shares);
  return [players, ...shares.map((share) => `${share}%`), marked(String(spread), spread <= 15)];
});
const unwon = rows.flatMap(({ mission, normal }) =>
  normal.flatMap(({ shares }, at) =>
    CHARACTERS.filter((name) => !shares[`${name.toLowerCase()}Won`]).map(
      (name) => `the ${name} in ${mission} with ${at + 1}`,
    ),
  ),
);
const cardUse = Object.keys(all[0]?.shares ?? {})
  .filter((name) => name.endsWith('InWins'))
  .map((name) => mean(all.map(({ shares }) => shares[name] ?? 0)));
const mixed = PLAYERS.map((players) => {
  const { games, winRate, errors, stuck } = simulate(
    GAME,
    players,
    'random',
    MIXED_GAMES[players - 1] ?? 0,
  );
  return [players, games, `${percent(winRate)}%`, errors, stuck];
});

writeFileSync(
  `docs/${GAME}-balance.md`,
  `# Balance of After the Virus

Written by \`npm run balance:${GAME}\`, by \`simulate --game ${GAME} --seed ${SEED}-<mission>\`, with ${GAMES} games a cell. Nothing was
tuned on those seeds. A rate may be out by 7 points either way (95% interval), and **bold** marks a missed target. These are games of
[bots](bots.md#after-the-virus), and say nothing certain of how people fare.

## Missions

Wins at normal difficulty with 1, 2 and 3 players, and the mean length of the games that were won. That should be ${TURNS.join('–')} turns.
${hits.length} of the ${all.length} rates are within their targets.

${table([['Mission', 'Target', 'Wins, 1', 'Wins, 2', 'Wins, 3', 'Turns, 1', 'Turns, 2', 'Turns, 3'], ...rates])}

## Difficulty

Wins with one player. Each level should move the rate its own way.

${table([['Mission', 'Easier', 'Normal', 'Harder'], ...levels])}

## Characters and cards

The wins of teams that had each character, as a mean over all missions. They should lie within 15 points.

${table([['Players', ...CHARACTERS, 'Spread'], ...byCharacter])}

${unwon.length > 0 ? `**These won no game:** ${unwon.join(', ')}.` : 'Every character won every mission with every number of players.'}
Of the ${cardUse.length} different cards, ${cardUse.filter(Boolean).length} were prepared or played in won games, the rarest in ${(Math.min(...cardUse) * 100).toFixed(1)}% of them.

## Any options

With \`--options random --seed ${SEED}\`.

${table([['Players', 'Games', 'Wins', 'Errors', 'Stuck'], ...mixed])}
`,
);
