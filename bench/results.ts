import { availableParallelism, cpus } from 'node:os';
import { GAMES } from '#server/games/index.ts';
import { range, sum } from '#shared/lists.ts';
import { type Capacity, humanPace } from './measures/human-pace.ts';
import { spectators } from './measures/spectators.ts';
import { type Stalls, stalls } from './measures/stalls.ts';
import {
  bytesPerGame,
  fileOf,
  fill,
  joinMs,
  listMs,
  loadMs,
  type Stored,
  startMs,
} from './measures/stored-games.ts';
import { type Throughput, throughput, wholeGames } from './measures/throughput.ts';
import { type Trial, wasGeneratorTheLimit } from './measures/trial.ts';
import { installPeer } from './peer-package.ts';
import type { Percentiles } from './percentiles.ts';
import { recordUntimed, recordVirus } from './recording.ts';
import type { Recording } from './replayed-game.ts';
import { type Build, programOf, run, type ServerName } from './server-process.ts';
import { onSite, type Subject } from './site.ts';

// Each number of games is a whole number of rounds of the recordings.
const FULL = { recordings: 9, warmUpGames: 18, games: 27, rungs: [4, 8, 16] };
const QUICK = { recordings: 3, warmUpGames: 12, games: 12, rungs: [4, 8] };
/** With as few games as the others, its trials would be over in a moment. */
const BARE_ROOM_TIMES = 4;
export const STORED_GAMES = 190;

/** With so many times the usual stored games and loads. */
export interface Scaled {
  stalls: Stalls;
  startMs: number;
  listMs: number;
  diskBytesPerGame: number;
}

export interface Figures extends Scaled {
  transition: Percentiles & { meanMs: number };
  capacity: Capacity;
  loadMs: number;
  joinMs: number;
}

export interface Results {
  /** Our commands a second over the peer's. */
  throughputRatio: number;
  /** The peer's bytes for a command over ours. */
  bytesRatio: number;
  /** Our commands a second over the bare room's. */
  bareRatio: number;
  /** The servers whose best trial was held back by the load generator. */
  generatorLimited: string[];
  machine: string;
  commandsPerGame: number;
  servers: Record<ServerName, Throughput>;
  /** A quick run has none of the rest. */
  spectators?: Trial;
  otherGames?: Record<string, Trial>;
  now?: Figures;
  tenTimes?: Scaled;
  before?: Figures & { throughput: Throughput };
}

async function scaled(subject: Subject, finished: Stored, times: number): Promise<Scaled> {
  console.error(`Timing people under each load: ${subject.build}, ${times}x`);
  return {
    diskBytesPerGame: bytesPerGame(finished),
    startMs: await startMs(subject.build, finished),
    listMs: await listMs(subject.build, finished),
    stalls: await stalls(subject, finished, times),
  };
}

async function figuresOf(subject: Subject): Promise<Figures> {
  console.error(`Timing the rules, loads, and tables at a human pace: ${subject.build}`);
  const finished = await fill(subject, 'finished', STORED_GAMES);
  return {
    transition: JSON.parse(
      await run(programOf('transitions', subject.build), fileOf(subject.recordings)),
    ),
    loadMs: await loadMs(subject.build, finished),
    joinMs: await onSite({ ...subject, stored: finished.directory }, (site) =>
      joinMs(site, finished),
    ),
    capacity: await onSite(subject, humanPace),
    ...(await scaled(subject, finished, 1)),
  };
}

async function otherGames(): Promise<Record<string, Trial>> {
  const trials: Record<string, Trial> = {};
  for (const game of GAMES.filter(({ clock }) => !clock)) {
    console.error(`Replaying ${game.id}`);
    const recordings = range(2).map((number) => recordUntimed(game, number));
    trials[game.id] = await onSite({ name: 'ours', build: 'now', recordings }, async (site) => {
      await wholeGames(site, 8, 4);
      return wholeGames(site, 8, 4);
    });
  }
  return trials;
}

export async function measureAll(quick: boolean, hasBefore: boolean): Promise<Results> {
  const size = quick ? QUICK : FULL;
  const installed = installPeer();
  console.error(`Recording ${size.recordings} games`);
  const recordings: Recording[] = range(size.recordings).map(recordVirus);
  await installed;
  const race = (name: ServerName, build: Build = 'now'): Promise<Throughput> => {
    console.error(`Replaying them against: ${build === 'now' ? name : build}`);
    const times = name === 'bare' ? BARE_ROOM_TIMES : 1;
    const ladder = { ...size, warmUpGames: size.warmUpGames * times, games: size.games * times };
    return onSite({ name, build, recordings }, (site) => throughput(site, ladder));
  };
  const servers = { ours: await race('ours'), peer: await race('peer'), bare: await race('bare') };
  const [ours, peer, bare] = [servers.ours.best, servers.peer.best, servers.bare.best];
  const results: Results = {
    throughputRatio: ours.commandsPerSecond / peer.commandsPerSecond,
    bytesRatio: peer.bytesPerCommand / ours.bytesPerCommand,
    bareRatio: ours.commandsPerSecond / bare.commandsPerSecond,
    generatorLimited: Object.entries(servers).flatMap(([name, { best }]) =>
      wasGeneratorTheLimit(best) ? name : [],
    ),
    machine: `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`,
    commandsPerGame: sum(recordings, ({ steps }) => steps.length) / recordings.length,
    servers,
  };
  if (quick) return results;

  const subject: Subject = { name: 'ours', build: 'now', recordings };
  if (hasBefore)
    results.before = {
      throughput: await race('ours', 'before'),
      ...(await figuresOf({ ...subject, build: 'before' })),
    };
  results.now = await figuresOf(subject);
  results.tenTimes = await scaled(subject, await fill(subject, 'finished', STORED_GAMES * 10), 10);
  console.error('Playing before spectators');
  results.spectators = await onSite(subject, spectators);
  results.otherGames = await otherGames();
  return results;
}
