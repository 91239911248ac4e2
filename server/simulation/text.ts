import type { Rate, Report, Timing } from './report.ts';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** "antidoteFound" as "antidote found". */
const spaced = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function rateText({ winRate, interval: [least, most] }: Rate): string {
  return `${percent(winRate)} (95% interval ${percent(least)} to ${percent(most)})`;
}

function listed(
  title: string,
  figures: Record<string, number>,
  show: (figure: number) => string,
): string {
  const parts = Object.entries(figures).map(([name, figure]) => `${spaced(name)} ${show(figure)}`);
  return parts.length > 0 ? `${title}: ${parts.join(', ')}` : '';
}

export function reportText(report: Report, timing?: Timing): string {
  const { games, wins, errors, stuck, digest, losses, milestones, opponent } = report;
  const causes = Object.entries(losses).map(([cause, lost]) => `${spaced(cause)} ${lost}`);
  return [
    `${games} games: ${wins} won, ${errors} errors, ${stuck} stuck. Digest ${digest}`,
    `Win rate: ${rateText(report)}`,
    `Wins by seat: ${report.winsBySeat.join(', ')}`,
    opponent && `The opponent, in ${opponent.games} games, won ${rateText(opponent)}`,
    causes.length > 0 && `Lost: ${causes.join(', ')}`,
    listed('In a game', report.perGame, (mean) => mean.toFixed(1)),
    listed('Shares', report.shares, percent),
    ...Object.entries(milestones).map(
      ([name, one]) =>
        `  ${spaced(name).padEnd(16)}${percent(one.games / games).padStart(4)} of games, on turn ${one.meanTurn.toFixed(1)} on average`,
    ),
    timing &&
      `${timing.gamesPerCoreSecond} games a second on each core. A decision takes ${timing.decisionMs.median} ms at the median and ${timing.decisionMs.p99} ms at the 99th percentile.`,
  ]
    .filter(Boolean)
    .join('\n');
}
