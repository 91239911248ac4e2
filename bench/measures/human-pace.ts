import { setTimeout } from 'node:timers/promises';
import type { Replay } from '../clients/replay.ts';
import type { Site } from '../site.ts';
import { LATENCY_LIMIT_MS, type Trial, trial } from './trial.ts';

const SECONDS = 20;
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
    const until = start + SECONDS * 1000;
    return Promise.all(
      tables.map((table, index) =>
        keepPace(table, start + (STAGGER_MS * index) / tables.length, until, latencies),
      ),
    );
  });
}

/** All the tables play. If that is past the limit, then a quarter fewer, and so on until it is not. */
export async function humanPace(site: Site, tables: Replay[]): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const quarters of [4, 3, 2, 1]) {
    // Neighbours play different recordings, so they are left out by the run of eight.
    const playing = tables.filter(
      (table, index) => Math.floor(index / 8) % 4 < quarters && table.nextStep,
    );
    const result = await playAtPace(site, playing);
    trials.push(result);
    if (result.p99Ms < LATENCY_LIMIT_MS) break;
  }
  return trials;
}
