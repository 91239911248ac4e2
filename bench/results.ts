import { availableParallelism, cpus } from 'node:os';
import { range, sum } from '#shared/lists.ts';
import { type Scale, scale } from './measures/scale.ts';
import { spectators } from './measures/spectators.ts';
import { type Ladder, type Throughput, throughput } from './measures/throughput.ts';
import { type Trial, wasGeneratorTheLimit } from './measures/trial.ts';
import { installPeer } from './peer-package.ts';
import { record } from './recording.ts';
import type { ServerName } from './server-process.ts';
import { onSite } from './site.ts';

const FULL = { recordings: 8, warmUpGames: 24, games: 24, rungs: [4, 8, 16, 32, 64] };
const QUICK = { recordings: 2, warmUpGames: 6, games: 8, rungs: [4, 8] };

/** With as few games as the others, its trials would be over in a moment. */
const BARE_ROOM_TIMES = 8;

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
  /** A quick run has neither. */
  spectators?: Trial;
  scale?: Scale;
}

export async function measureAll(quick: boolean): Promise<Results> {
  const size: Ladder & { recordings: number } = quick ? QUICK : FULL;
  const installed = installPeer();
  console.error(`Recording ${size.recordings} bot games`);
  const recordings = range(size.recordings).map(record);
  await installed;

  const race = (name: ServerName): Promise<Throughput> => {
    console.error(`Replaying them against: ${name}`);
    const times = name === 'bare' ? BARE_ROOM_TIMES : 1;
    const ladder = { ...size, warmUpGames: size.warmUpGames * times, games: size.games * times };
    return onSite(name, recordings, (site) => throughput(site, ladder));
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

  console.error('Playing before spectators');
  results.spectators = await onSite('ours', recordings, spectators);
  console.error('Filling servers with tables and stored games');
  results.scale = await scale(recordings);
  return results;
}
