/** @typedef {import('../../server/simulation/report.ts').Rate} Rate */

/** The win rate that each level aims at, in percent. */
export const BANDS = [
  [55, 80],
  [30, 55],
  [5, 30],
];

const [LEFT, LEVEL_WIDTH, BAR, BASE] = [44, 210, 44, 230];

const heightOf = (/** @type {number} */ percent) => Math.round(BASE - percent * 2.1);

function barOf(
  /** @type {Rate} */ { winRate, interval },
  /** @type {number} */ x,
  /** @type {number} */ heroes,
) {
  const [top, middle] = [heightOf(winRate * 100), x + 15];
  const [least, most] = interval.map((share) => heightOf(share * 100));
  return `<rect x="${x}" y="${top}" width="30" height="${BASE - top}" fill="#2f7f9f"/>
<path d="M${middle} ${least}V${most}" stroke="#111" stroke-width="2"/>
<text x="${middle}" y="${BASE + 16}">${heroes}</text>`;
}

/** A bar with its interval for each number of heroes, over its level's band. */
export function chartOf(/** @type {Rate[][]} */ levels) {
  const scale = [0, 25, 50, 75, 100].map(
    (percent) =>
      `<path d="M${LEFT} ${heightOf(percent)}H674" stroke="#ddd"/><text x="22" y="${heightOf(percent) + 4}">${percent}%</text>`,
  );
  const groups = levels.map((rates, level) => {
    const left = LEFT + level * LEVEL_WIDTH + 10;
    const [floor = 0, ceiling = 0] = (BANDS[level] ?? []).map(heightOf);
    return `<rect x="${left}" y="${ceiling}" width="190" height="${floor - ceiling}" fill="#9c3" opacity=".35"/>
${rates.map((rate, at) => barOf(rate, left + 14 + at * BAR, at + 1)).join('\n')}
<text x="${left + 95}" y="${BASE + 38}" font-weight="bold">Level ${level + 1}, by heroes</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 684 282" font-family="sans-serif" font-size="13" text-anchor="middle">
<title>The bots' win rate, against each level's target in green</title>
<rect width="684" height="282" fill="#fff"/>
${[...scale, ...groups].join('\n')}
</svg>
`;
}
