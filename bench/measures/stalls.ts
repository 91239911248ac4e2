import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { required } from '#shared/lists.ts';
import type { Orders } from '../crowd.ts';
import { type Percentiles, percentilesOf } from '../percentiles.ts';
import { programOf } from '../server-process.ts';
import { onSite, type Site, type Subject } from '../site.ts';
import { fill, type Stored } from './stored-games.ts';
import { wholeGames } from './throughput.ts';

const EVERY_MS = 25;
const BOTS_WATCHED_MS = 8000;
/** Enough commands for two minutes. */
const TIMED_TABLES = 18;

export interface Stall extends Percentiles {
  /** How long the load lasted. */
  seconds: number;
}

export type Stalls = Record<'bots' | 'retention' | 'rejoin' | 'replay', Stall>;

/** A load that has begun, and will end. */
type Load = (site: Site) => Promise<{ ended: Promise<unknown>; stop?(): void }>;

/** A command is timed from the moment that it was due, so a stall counts for all that it held back. */
async function timePeople(site: Site, load: Load): Promise<Stall> {
  await wholeGames(site, 6, 3);
  const tables = await site.openTables(TIMED_TABLES);
  let endedAt = Infinity;
  const { ended, stop } = await load(site);
  const ending = ended.then(() => {
    endedAt = performance.now();
  });
  const latencies: number[] = [];
  const began = performance.now();
  for (let due = began; due < endedAt; due += EVERY_MS) {
    if (due > performance.now()) await setTimeout(due - performance.now());
    const sent = Math.min(due, performance.now());
    await required(
      tables.find(({ nextStep }) => nextStep),
      'table with a command left',
    ).playStep();
    latencies.push(performance.now() - sent);
  }
  await ending;
  stop?.();
  return { ...percentilesOf(latencies), seconds: (endedAt - began) / 1000 };
}

function crowd(orders: Omit<Orders, 'address'>): Load {
  return async ({ server }) => {
    const child = spawn(process.execPath, [programOf('crowd')], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    child.stdin.end(JSON.stringify({ ...orders, address: server.address }));
    child.on('exit', (status) => {
      if (status !== null) throw new Error('The crowd has failed');
    });
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    await lines.next();
    return { ended: lines.next(), stop: () => child.kill() };
  };
}

function bots(tables: number): Load {
  return async (site) => {
    const { ended, stop } = await crowd({ load: 'bots', ids: [], tables })(site);
    await ended;
    return { ended: setTimeout(BOTS_WATCHED_MS), stop };
  };
}

const retention: Load = async ({ server }) => {
  const sweep = async (): Promise<void> => {
    for (let usage = await server.usage('sweep'); !usage.purges; usage = await server.usage())
      await setTimeout(100);
  };
  return { ended: sweep() };
};

/** `finished` has the games that retention deletes. The other three loads are `times` their usual amount. */
export async function stalls(subject: Subject, finished: Stored, times: number): Promise<Stalls> {
  const during = (load: Load, stored?: Stored) =>
    onSite({ ...subject, stored: stored?.directory }, (site) => timePeople(site, load));
  const [underWay, long] = await Promise.all([
    fill(subject, 'underWay', 100 * times),
    fill(subject, 'long', 10_000 * times),
  ]);
  return {
    bots: await during(bots(40 * times)),
    retention: await during(retention, finished),
    rejoin: await during(crowd({ load: 'rejoin', ids: underWay.ids }), underWay),
    replay: await during(crowd({ load: 'replay', ids: long.ids }), long),
  };
}
