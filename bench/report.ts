import type { Stall } from './measures/stalls.ts';
import { LATENCY_LIMIT_MS, type Trial, wasGeneratorTheLimit } from './measures/trial.ts';
import type { Percentiles } from './percentiles.ts';
import { type Figures, type Results, type Scaled, STORED_GAMES } from './results.ts';

const MOST_BYTES_A_GAME = 40_000;

const kilobytes = (bytes: number): string => `${Math.round(bytes / 1000)} KB`;
const percent = (share: number): string => `${Math.round(share * 100)}%`;
const isPrompt = ({ p99Ms }: Percentiles): boolean => p99Ms < LATENCY_LIMIT_MS;

function verdict(met: boolean, text: string): string {
  return `${met ? 'met   ' : 'MISSED'}  ${text}`;
}

function trialLine(name: string, trial: Trial): string {
  return [
    `${name}, ${trial.tables} at once: ${Math.round(trial.commandsPerSecond)} commands/s`,
    `median ${trial.medianMs.toFixed(1)} ms`,
    `p99 ${trial.p99Ms.toFixed(1)} ms`,
    `${Math.round(trial.bytesPerCommand)} B and ${Math.round(trial.cpuMicrosecondsPerCommand)} µs each`,
    `server ${percent(trial.serverBusy)} busy`,
    `generator ${percent(trial.generatorBusy)}${wasGeneratorTheLimit(trial) ? ' (the limit)' : ''}`,
  ].join(', ');
}

function stallLines(label: string, { stalls }: Scaled): string[] {
  return Object.entries<Stall>(stalls).map(([load, stall]) =>
    verdict(
      isPrompt(stall),
      `${label}, during ${load}: median ${stall.medianMs.toFixed(1)} ms, p99 ${stall.p99Ms.toFixed(1)} ms, most ${stall.maxMs.toFixed(0)} ms, over ${stall.seconds.toFixed(1)} s`,
    ),
  );
}

function figureLines(label: string, figures: Figures): string[] {
  const { transition, capacity, diskBytesPerGame, startMs, loadMs, joinMs, listMs } = figures;
  return [
    '',
    ...capacity.trials.map((trial) => trialLine(`${label}, human pace`, trial)),
    `${label}, transition: mean ${transition.meanMs.toFixed(2)} ms, median ${transition.medianMs.toFixed(2)}, p99 ${transition.p99Ms.toFixed(2)}, most ${transition.maxMs.toFixed(1)}`,
    `${label}, a table in play: ${kilobytes(capacity.heapBytesPerTable)} of heap, ${kilobytes(capacity.residentBytesPerTable)} resident`,
    `${label}: start ${startMs.toFixed(0)} ms, load ${loadMs.toFixed(1)} ms, load and join ${joinMs.toFixed(1)} ms, list of ${STORED_GAMES} games ${listMs.toFixed(0)} ms`,
    verdict(
      diskBytesPerGame <= MOST_BYTES_A_GAME,
      `${label}: ${(diskBytesPerGame / 1000).toFixed(1)} KB of disk a game (${kilobytes(MOST_BYTES_A_GAME)})`,
    ),
    ...stallLines(label, figures),
  ];
}

function growthLines(usual: Scaled, tenTimes: Scaled): string[] {
  const costs = {
    start: ({ startMs }: Scaled) => startMs,
    list: ({ listMs }: Scaled) => listMs,
    sweep: ({ stalls }: Scaled) => stalls.retention.seconds * 1000,
  };
  return [
    ...stallLines('ten times', tenTimes),
    ...Object.entries(costs).map(([name, of]) =>
      verdict(
        of(tenTimes) <= 10 * of(usual),
        `${name}: ${of(usual).toFixed(0)} ms, and with ten times the games ${of(tenTimes).toFixed(0)}`,
      ),
    ),
  ];
}

function changeLines(now: Figures, before: Figures): string[] {
  const line = (name: string, of: (figures: Figures) => number, target: number): string => {
    const ratio = of(now) / of(before);
    return verdict(
      target > 1 ? ratio >= target : ratio <= target,
      `${name}: ${ratio.toFixed(2)}x before (${target}x)`,
    );
  };
  return [
    '',
    // One that kept within the limit with no number of tables is credited with the fewest that were tried.
    line(
      'tables at a human pace',
      ({ capacity }) => capacity.tables || Math.min(...capacity.trials.map(({ tables }) => tables)),
      2.5,
    ),
    line('p99 of transition', ({ transition }) => transition.p99Ms, 0.5),
    line('heap for a table', ({ capacity }) => capacity.heapBytesPerTable, 0.8),
    line('start', ({ startMs }) => startMs, 0.5),
    line('load', ({ loadMs }) => loadMs, 0.5),
  ];
}

/** The trials, and then each target with its figure. */
export function report(results: Results): string {
  const {
    throughputRatio,
    bareRatio,
    bytesRatio,
    servers,
    spectators,
    otherGames = {},
    now,
    before,
    tenTimes,
  } = results;
  const prompt = isPrompt(servers.ours.best);
  return [
    `${results.machine}. A game has ${Math.round(results.commandsPerGame)} commands.`,
    '',
    ...Object.entries(servers).flatMap(([name, { trials }]) =>
      trials.map((trial) => trialLine(name, trial)),
    ),
    '',
    verdict(
      prompt && throughputRatio >= 2.5,
      `${throughputRatio.toFixed(2)}x the peer's rate (2.5x), and ${percent(bareRatio)} of the bare room's`,
    ),
    verdict(bytesRatio >= 5, `the peer sends ${bytesRatio.toFixed(2)}x our bytes (5x)`),
    ...(spectators ? [verdict(isPrompt(spectators), trialLine('500 spectators', spectators))] : []),
    ...Object.entries(otherGames).map(([game, trial]) => trialLine(game, trial)),
    ...(before
      ? [trialLine('before', before.throughput.best), ...figureLines('before', before)]
      : []),
    ...(now ? figureLines('now', now) : []),
    ...(now && tenTimes ? growthLines(now, tenTimes) : []),
    ...(now && before ? changeLines(now, before) : []),
  ].join('\n');
}
