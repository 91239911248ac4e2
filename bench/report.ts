import type { Costs } from './measures/crowd.ts';
import type { Scale } from './measures/scale.ts';
import { LATENCY_LIMIT_MS, type Trial, wasGeneratorTheLimit } from './measures/trial.ts';
import type { Results } from './results.ts';

const MOST_BYTES_A_TABLE = 600_000;
const MOST_GROWTH = 1.5;

const kilobytes = (bytes: number): string => `${Math.round(bytes / 1000)} KB`;
const percent = (share: number): string => `${Math.round(share * 100)}%`;
const isPrompt = ({ p99Ms }: Trial): boolean => p99Ms < LATENCY_LIMIT_MS;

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

function growthLines({ base, tenTimesTables, tenTimesStored }: Scale['costs']): string[] {
  return (Object.keys(base) as (keyof Costs)[]).map((cost) => {
    const [tables, stored] = [tenTimesTables[cost] / base[cost], tenTimesStored[cost] / base[cost]];
    return verdict(
      Math.max(tables, stored) < MOST_GROWTH,
      `${cost}: ${Math.round(base[cost])} µs; ${tables.toFixed(2)}x with ten times the tables, ` +
        `${stored.toFixed(2)}x with ten times the stored games (under ${MOST_GROWTH}x)`,
    );
  });
}

function scaleLines({ humanPace, freshPace, memory, costs, diskBytesPerGame }: Scale): string[] {
  const { residentBytesPerTable, heapBytesPerTable, emptyResidentBytes } = memory;
  return [
    ...humanPace.map((trial, index) => {
      const line = trialLine('human pace', trial);
      return index === 0 ? verdict(isPrompt(trial), line) : `        ${line}`;
    }),
    ...freshPace.map((trial) => `        ${trialLine('human pace, fresh server', trial)}`),
    verdict(
      residentBytesPerTable <= MOST_BYTES_A_TABLE,
      `${kilobytes(residentBytesPerTable)} resident a table (${kilobytes(MOST_BYTES_A_TABLE)}), ` +
        `${kilobytes(heapBytesPerTable)} of it heap, on top of ${kilobytes(emptyResidentBytes)}`,
    ),
    ...growthLines(costs),
    `A finished game takes ${kilobytes(diskBytesPerGame)} of disk.`,
  ];
}

/** The trials, and then each target with its figure. */
export function report(results: Results): string {
  const { throughputRatio, bareRatio, bytesRatio, servers, spectators, scale } = results;
  const prompt = isPrompt(servers.ours.best);
  return [
    `${results.machine}. A game has ${Math.round(results.commandsPerGame)} commands.`,
    '',
    ...Object.entries(servers).flatMap(([name, { trials }]) =>
      trials.map((trial) => trialLine(name, trial)),
    ),
    '',
    verdict(prompt && throughputRatio >= 3, `${throughputRatio.toFixed(2)}x the peer's rate (3x)`),
    verdict(prompt && bareRatio >= 1 / 3, `${percent(bareRatio)} of the bare room's (a third)`),
    verdict(bytesRatio >= 5, `the peer sends ${bytesRatio.toFixed(2)}x our bytes (5x)`),
    ...(spectators ? [verdict(isPrompt(spectators), trialLine('500 spectators', spectators))] : []),
    ...(scale ? scaleLines(scale) : []),
  ].join('\n');
}
