import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, sum } from '#shared/lists.ts';
import { connect } from '../clients/ours.ts';
import { percentilesOf } from '../percentiles.ts';
import type { Recording } from '../replayed-game.ts';
import { type Build, programOf, run } from '../server-process.ts';
import { newFolder, type Site, type Subject } from '../site.ts';

const JOINS = 48;

export interface Stored {
  directory: string;
  ids: string[];
}

export function fileOf(recordings: Recording[]): string {
  const file = join(newFolder(), 'recordings.json');
  writeFileSync(file, JSON.stringify(recordings));
  return file;
}

/** `amount` is of games, or for `long` of one game's steps. */
export async function fill(
  { build, recordings }: Subject,
  kind: 'finished' | 'underWay' | 'long',
  amount: number,
): Promise<Stored> {
  const directory = newFolder();
  const ids = await run(programOf('fill', build), directory, fileOf(recordings), kind, `${amount}`);
  return { directory, ids: JSON.parse(ids) };
}

export function bytesPerGame({ directory, ids }: Stored): number {
  return sum(readdirSync(directory), (name) => statSync(join(directory, name)).size) / ids.length;
}

async function medianOf(times: number, measure: () => Promise<number>): Promise<number> {
  const taken: number[] = [];
  for (const _ of range(times)) taken.push(await measure());
  return percentilesOf(taken).medianMs;
}

/** From launching the `virus-lab` command until `/healthz` has answered. */
export function startMs(build: Build, { directory }: Stored): Promise<number> {
  return medianOf(5, async () => {
    const began = performance.now();
    const server = spawn(
      process.execPath,
      [programOf('cli', build), '--port', '0', '--data-dir', directory],
      { env: {}, stdio: ['ignore', 'pipe', 'inherit'] },
    );
    const site = /http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0];
    if (!(await fetch(`${site}healthz`)).ok) throw new Error('The server is not healthy');
    const taken = performance.now() - began;
    server.kill();
    await once(server, 'exit');
    return taken;
  });
}

export function listMs(build: Build, { directory }: Stored): Promise<number> {
  return medianOf(3, async () => {
    const began = performance.now();
    await run(programOf('cli', build), 'tables', '--json', '--data-dir', directory);
    return performance.now() - began;
  });
}

/** From the database to a game in memory. */
export async function loadMs(build: Build, { directory, ids }: Stored): Promise<number> {
  return Number(await run(programOf('loads', build), directory, ...ids));
}

/** The server's processor time to load a finished game and send it to one who connects, once that code is warm. */
export async function joinMs({ server }: Site, { ids }: Stored): Promise<number> {
  for (const id of ids.slice(0, -JOINS)) await connect(server.address, id);
  const before = await server.usage();
  for (const id of ids.slice(-JOINS)) await connect(server.address, id);
  return ((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / JOINS / 1000;
}
