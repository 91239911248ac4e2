import { setTimeout } from 'node:timers/promises';
import type { Replay } from '../clients/replay.ts';
import type { Site } from '../site.ts';
import { atOnce } from './at-once.ts';
import { LATENCY_LIMIT_MS, type Trial, trial } from './trial.ts';

const SECONDS = 10;
/** Fewer tables play for longer, so that the 99th percentile is never just the slowest command. */
const FEWEST_TABLE_SECONDS = 1000;
const RUNGS = [100, 150, 200, 250, 300, 400, 500, 650, 800];
/** For a server that does not manage the first. */
const LOWER_RUNGS = [75, 50, 25];
const PLAYING_AT_ONCE = 16;
const FIRST_WEIGHED = 48;
const WEIGHED = 102;
/** The tables start over this long, which is about the gap between one player's commands. */
const STAGGER_MS = 2000;

/**
 * Sends each command at its recorded moment. One that has to wait for the one before it is timed
 * from that moment all the same, so a slow server cannot ease its own load unseen.
 */
async function keepPace(table: Replay, from: number, until: number, latencies: number[]) {
  const offset = from - (table.nextStep?.at ?? 0);
  for (let step = table.nextStep; step && step.at + offset < until; step = table.nextStep) {
    const due = step.at + offset;
    if (due > performance.now()) await setTimeout(due - performance.now());
    // A timer can ring a little early.
    const sent = Math.min(due, performance.now());
    await table.playStep();
    latencies.push(performance.now() - sent);
  }
}

function playAtPace({ server }: Site, tables: Replay[]): Promise<Trial> {
  return trial(server, tables, (latencies) => {
    const start = performance.now();
    const until = start + Math.max(SECONDS, FEWEST_TABLE_SECONDS / tables.length) * 1000;
    return Promise.all(
      tables.map((table, index) =>
        keepPace(table, start + (STAGGER_MS * index) / tables.length, until, latencies),
      ),
    );
  });
}

/** So many more tables, spread evenly through their games. */
async function moreTables(site: Site, count: number): Promise<Replay[]> {
  const tables = await site.openTables(count);
  await atOnce(PLAYING_AT_ONCE, tables, (table, index) =>
    table.playTo(Math.floor((table.recording.steps.length * index) / count)),
  );
  return tables;
}

export interface Capacity {
  /** The most that kept within the limit. */
  tables: number;
  trials: Trial[];
  /** What the process grows by for one more table in play, after a garbage collection. */
  heapBytesPerTable: number;
  residentBytesPerTable: number;
}

/** Ever more tables play, until they pass the limit. */
export async function humanPace(site: Site): Promise<Capacity> {
  let tables = await moreTables(site, FIRST_WEIGHED);
  const few = await site.server.usage('collect');
  tables.push(...(await moreTables(site, WEIGHED)));
  const many = await site.server.usage('collect');
  const trials: Trial[] = [];
  const isPrompt = ({ p99Ms }: Trial): boolean => p99Ms < LATENCY_LIMIT_MS;
  const attempt = async (size: number): Promise<void> => {
    tables = tables.filter(({ nextStep }) => nextStep);
    tables.push(...(await moreTables(site, Math.max(0, size - tables.length))));
    trials.push(
      await playAtPace(
        site,
        tables.filter((_, at) => (at * size) % tables.length < size),
      ),
    );
  };
  for (const size of RUNGS) if (trials.every(isPrompt)) await attempt(size);
  for (const size of LOWER_RUNGS) if (!trials.some(isPrompt)) await attempt(size);
  return {
    tables: trials.findLast(isPrompt)?.tables ?? 0,
    trials,
    heapBytesPerTable: (many.heapBytes - few.heapBytes) / WEIGHED,
    residentBytesPerTable: (many.residentBytes - few.residentBytes) / WEIGHED,
  };
}
