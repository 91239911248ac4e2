import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bareTables } from './clients/bare.ts';
import { Line } from './clients/line.ts';
import { ourTables } from './clients/ours.ts';
import { peerTables } from './clients/peer.ts';
import type { Replay } from './clients/replay.ts';
import type { Recording } from './recording.ts';
import { type ServerName, ServerProcess } from './server-process.ts';

const OPENERS = { ours: ourTables, peer: peerTables, bare: bareTables };

export interface Site {
  server: ServerProcess;
  /** Where our server keeps its database. */
  directory: string;
  openTables(count: number): Promise<Replay[]>;
}

/** Takes a measure on a fresh server, and clears it away. */
export async function onSite<Result>(
  name: ServerName,
  recordings: Recording[],
  measure: (site: Site) => Promise<Result>,
): Promise<Result> {
  const directory = mkdtempSync(join(tmpdir(), 'virus-lab-bench-'));
  const removeDirectory = (): void => rmSync(directory, { recursive: true, force: true });
  // It can hold a gigabyte, which a failed run must not leave behind.
  process.once('exit', removeDirectory);
  const server = await ServerProcess.start(name, directory, `${recordings.length}`);
  const open = OPENERS[name](server.address, recordings);
  const result = await measure({
    server,
    directory,
    async openTables(count) {
      const tables: Replay[] = [];
      while (tables.length < count) tables.push(await open());
      return tables;
    },
  });
  await Line.closeAll();
  await server.stop();
  removeDirectory();
  process.off('exit', removeDirectory);
  return result;
}
