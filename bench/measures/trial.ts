import type { Replay } from '../clients/replay.ts';
import { type Percentiles, percentilesOf } from '../percentiles.ts';
import type { ServerProcess } from '../server-process.ts';
import { ownUsage } from '../usage.ts';

export const LATENCY_LIMIT_MS = 50;
/** An event loop that is at work for more than this share of the time has next to none to spare. */
const SATURATED = 0.9;

/** What was seen over one stretch of play. */
export interface Trial extends Percentiles {
  tables: number;
  commands: number;
  commandsPerSecond: number;

  /** To the four players together. */
  bytesPerCommand: number;
  cpuMicrosecondsPerCommand: number;
  /** The share of the time for which each event loop was at work. */
  serverBusy: number;
  generatorBusy: number;
}

/** If so, the server may be faster than the trial shows. */
export function wasGeneratorTheLimit({ serverBusy, generatorBusy }: Trial): boolean {
  return generatorBusy > SATURATED || generatorBusy > serverBusy;
}

/** `play` adds the milliseconds of each command that it sends to the list that it is given. */
export async function trial(
  server: ServerProcess,
  tables: Replay[],
  play: (latencies: number[]) => Promise<unknown>,
): Promise<Trial> {
  const read = async () => ({
    server: await server.usage(),
    generator: ownUsage(),
    bytes: tables.reduce((sum, table) => sum + table.bytesReceived, 0),
    time: performance.now(),
  });
  const latencies: number[] = [];
  const before = await read();
  await play(latencies);
  const after = await read();

  const [commands, elapsed] = [latencies.length, after.time - before.time];

  const cpu = after.server.cpuMicroseconds - before.server.cpuMicroseconds;
  return {
    tables: tables.length,
    commands,
    commandsPerSecond: (commands / elapsed) * 1000,
    ...percentilesOf(latencies),
    bytesPerCommand: (after.bytes - before.bytes) / commands,
    cpuMicrosecondsPerCommand: cpu / commands,
    serverBusy: (after.server.busyMilliseconds - before.server.busyMilliseconds) / elapsed,
    generatorBusy: (after.generator.busyMilliseconds - before.generator.busyMilliseconds) / elapsed,
  };
}
