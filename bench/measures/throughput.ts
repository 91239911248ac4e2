import { lowest, required } from '#shared/lists.ts';
import type { Site } from '../site.ts';
import { atOnce } from './at-once.ts';
import { LATENCY_LIMIT_MS, type Trial, trial } from './trial.ts';

export interface Ladder {
  warmUpGames: number;
  /** In each trial, or more if more tables than that play at once. */
  games: number;
  /** How many tables play at once, trial by trial. */
  rungs: number[];
}

export interface Throughput {
  /** The fastest that kept within the limit, or if none did, the one with the fewest tables. */
  best: Trial;
  trials: Trial[];
}

/** Whole games, so many at a time, each with no pause between its commands. */
export async function wholeGames(site: Site, games: number, playing: number): Promise<Trial> {
  const tables = await site.openTables(Math.max(games, playing));
  const result = await trial(site.server, tables, (latencies) =>
    atOnce(playing, tables, (table) => table.playTo(Number.POSITIVE_INFINITY, latencies)),
  );
  await Promise.all(tables.map((table) => table.close()));
  return { ...result, tables: playing };
}

/** Tries ever more tables at once, until the 99th percentile passes the limit. */
export async function throughput(site: Site, ladder: Ladder): Promise<Throughput> {
  await wholeGames(site, ladder.warmUpGames, 4);
  const trials: Trial[] = [];
  for (const playing of ladder.rungs) {
    const result = await wholeGames(site, ladder.games, playing);
    trials.push(result);
    if (result.p99Ms >= LATENCY_LIMIT_MS) break;
  }
  const within = trials.filter(({ p99Ms }) => p99Ms < LATENCY_LIMIT_MS);
  const best = lowest(within, ({ commandsPerSecond }) => -commandsPerSecond) ?? trials[0];
  return { best: required(best, 'trial'), trials };
}
