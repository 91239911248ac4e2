// Measures every cell with the built command, and writes docs/balance.md and its chart.
import { writeFileSync } from 'node:fs';
import { BANDS, chartOf } from './chart.js';
import { percent, rateText, SEED, simulate, table } from './measuring.js';
import { buildWith, SIMPLE_STYLES, WITHOUT_TOOLS } from './styles.js';

/** @typedef {import('./measuring.js').Report} Report */

const GAMES = 400;
/** For the cells that are only compared with the plain game. */
const FEWER_GAMES = 200;
const HEROES = [1, 2, 3, 4];
const COLUMNS = ['1 hero', '2 heroes', '3 heroes', '4 heroes'];
const MILESTONES = ['wayOpened', 'firstClue', 'antidoteFound', 'antidoteOut'];
const CAUSES = ['notFound', 'notCarriedOut', 'killed', 'wayShut', 'deckOut'];
const TOOLS = {
  shots: 'Shots',
  jointThrows: 'Joint throws',
  gifts: 'Gifts',
  doors: 'Doors',
  barriers: 'Barriers',
  breaches: 'Breaches',
  explosives: 'Explosives',
  clovers: 'Clovers',
};

/** @type {[name: string, options: Record<string, boolean | number>, fewestHeroes: number][]} */
const VARIANTS = [
  ['Reboot', { reboot: true }, 1],
  ['Save the Child', { saveTheChild: true }, 1],
  ['Captive', { captive: true }, 2],
  ['Legend', { legend: true }, 1],
  ['One Boss player', { bossPlayers: 1 }, 1],
  ['Spy', { spy: true }, 2],
];

const measure = (/** @type {number} */ level) =>
  HEROES.map((heroes) => simulate('virus', heroes, { level }, GAMES));

const plain = measure(1);

/** A win rate, and how far it lies from that of the shipped bots in the plain game. */
function compared(/** @type {Report | undefined} */ report, /** @type {number} */ heroes) {
  if (!report) return '';
  const points = percent(report.winRate) - percent(plain[heroes - 1]?.winRate ?? 0);
  return `${rateText(report)}, ${points < 0 ? '−' : '+'}${Math.abs(points)}`;
}

const withoutTools = simulate('virus', 3, {}, GAMES, { folder: await buildWith(WITHOUT_TOOLS) });

const styleRows = [];
for (const [name, style] of Object.entries(SIMPLE_STYLES)) {
  const folder = await buildWith(style);
  const cells = [1, 3].map((heroes) =>
    compared(simulate('virus', heroes, {}, FEWER_GAMES, { folder }), heroes),
  );
  styleRows.push([name, ...cells]);
}

const levels = [plain, measure(2), measure(3)];

const variants = VARIANTS.map(([name, options, fewest]) => ({
  name,
  reports: HEROES.map((heroes) => {
    const [seats, games] = [
      heroes + Number(options.bossPlayers ?? 0),
      options.spy && heroes > 2 ? GAMES : FEWER_GAMES,
    ];
    return heroes < fewest ? undefined : simulate('virus', seats, options, games);
  }),
}));

const turnOf = (/** @type {string} */ name) => (/** @type {Report} */ report) =>
  report.milestones[name]?.meanTurn.toFixed(1) ?? '';
const shareOf = (/** @type {string} */ name) => (/** @type {Report} */ report) =>
  `${percent(report.shares[name] ?? 0)}%`;
const neverFound = (/** @type {Report} */ { losses, games, wins }) =>
  `${percent((losses.notFound ?? 0) / (games - wins))}%`;

const winRows = levels.map((reports, at) => [
  at + 1,
  `${BANDS[at]?.join('–')}%`,
  ...reports.map(rateText),
]);
const arcRows = [
  ['Mean turn on which the way out opens', '2.5 or later', ...plain.map(turnOf('wayOpened'))],
  ['Mean turn on which the antidote is out', '6.5 or later', ...plain.map(turnOf('antidoteOut'))],
  ['Games with no throw', 'Under 5%', ...plain.map(shareOf('noThrow'))],
  ['Antidotes found with one clue', 'Under 35%', ...plain.map(shareOf('oneClue'))],
  ['Losses in which time ran out with it not found', 'Under 50%', ...plain.map(neverFound)],
];
const toolRows = Object.entries(TOOLS).map(([tool, name]) => [
  name,
  ...plain.map(({ perGame }) => perGame[tool]?.toFixed(2)),
]);
const variantRows = variants.map(({ name, reports }) => [
  name,
  ...reports.map((report, at) => compared(report, at + 1)),
]);
const spyRows = (variants.at(-1)?.reports ?? []).flatMap((report, at) =>
  report ? [[at + 1, report.opponent?.games, rateText(report.opponent)]] : [],
);
const storyRows = levels.flatMap((reports, at) =>
  reports.map((report, column) => [
    at + 1,
    column + 1,
    ...MILESTONES.map((name) => turnOf(name)(report)),
    ...CAUSES.map((cause) => report.losses[cause] ?? 0),
  ]),
);

writeFileSync('docs/balance.svg', chartOf(levels));
writeFileSync(
  'docs/balance.md',
  `# Balance of Virus

Written by \`npm run balance\`, by \`simulate --seed ${SEED}\`, on which nothing was tuned. A cell is ${GAMES} games at level 1 unless it says otherwise.
Brackets give the 95% interval. These are games of [bots](bots.md), and say nothing certain of how people fare. The targets that are missed are
explained under [Limits](bots.md#limits).

![The bots' win rate by level and heroes, against each level's target](balance.svg)

${table([['Level', 'Target', ...COLUMNS], ...winRows])}

## The arc of a game

${table([['Measure', 'Target', ...COLUMNS], ...arcRows])}

The way out cannot open in turn 1: to reach an Exit and activate it takes at least 11 cubes, and a hero has 10.

## The tools

How often each is used in a game. The target is 0.3 with three heroes.

${table([['Tool', ...COLUMNS], ...toolRows])}

Three bots that are denied them all win ${compared(withoutTools, 3)} points.

## Simple styles

Bots whose weights are pushed toward one idea, in ${FEWER_GAMES} games a cell, and their difference in points from the shipped bots. None should gain 10.

${table([['Style', '1 hero', '3 heroes'], ...styleRows])}

## Scenarios and add-ons

The heroes' wins, and the difference in points from the plain game. A cell is ${FEWER_GAMES} games, but ${GAMES} with a spy among three or four. A
scenario should cost 5 to 25 points, and an add-on about one step of the printed ladder, on which a level is one or two steps.

${table([['Variant', ...COLUMNS], ...variantRows])}

The target for a spy who is in the game is 25–45%, with three or four heroes.

${table([['Heroes', 'Games with a spy', 'The spy wins'], ...spyRows])}

## How the games went

The mean turn of each milestone, in the games that reached it, and then the games lost to each cause.

${table([['Level', 'Heroes', 'Way open', 'First clue', 'Antidote found', 'Antidote out', 'Not found', 'Not carried out', 'All killed', 'Way shut', 'Deck out'], ...storyRows])}
`,
);
