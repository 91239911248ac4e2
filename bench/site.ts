import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bareTables } from './clients/bare.ts';
import { Line } from './clients/line.ts';
import { ourTables } from './clients/ours.ts';
import { peerTables } from './clients/peer.ts';
import type { Replay } from './clients/replay.ts';
import type { Recording } from './replayed-game.ts';
import { type Build, type ServerName, ServerProcess } from './server-process.ts';

const OPENERS = { ours: ourTables, peer: peerTables, bare: bareTables };

export interface Site {
  server: ServerProcess;

  openTables(count: number): Promise<Replay[]>;
}

/** It can hold a gigabyte, which a failed run must not leave behind. */
const SCRATCH = mkdtempSync(join(tmpdir(), 'virus-lab-bench-'));
process.once('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export function newFolder(): string {
  return mkdtempSync(join(SCRATCH, 'data-'));
}

export interface Subject {
  name: ServerName;
  build: Build;
  recordings: Recording[];
  /** A data directory to begin with a copy of. */
  stored?: string;
}

/** Takes a measure on a fresh server, and clears it away. */
export async function onSite<Result>(
  { name, build, recordings, stored }: Subject,
  measure: (site: Site) => Promise<Result>,
): Promise<Result> {
  const directory = newFolder();
  // Flushed now, or the server's first sync would wait for the whole copy.
  for (const file of stored ? readdirSync(stored) : [])
    writeFileSync(join(directory, file), readFileSync(join(stored ?? '', file)), { flush: true });
  const server = await ServerProcess.start(name, build, directory, `${recordings.length}`);
  const open = OPENERS[name](server.address, recordings);
  const result = await measure({
    server,
    async openTables(count) {
      const tables: Replay[] = [];
      while (tables.length < count) tables.push(await open());
      return tables;
    },
  });
  await Line.closeAll();
  await server.stop();
  rmSync(directory, { recursive: true });
  return result;
}
