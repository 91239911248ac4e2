import { range } from '#shared/lists.ts';
import { connect } from '../clients/ours.ts';
import type { Replay } from '../clients/replay.ts';
import type { Recording } from '../recording.ts';
import type { Site } from '../site.ts';
import { atOnce } from './at-once.ts';
import { storeGames } from './stored-games.ts';
import { wholeGames } from './throughput.ts';
import { trial } from './trial.ts';

const PLAYING_AT_ONCE = 16;
/** So that a small crowd is not measured on code that is colder than a large one's. */
const WARM_UP_GAMES = 32;
const ROUNDS = 20;
const OPENINGS = 48;

export interface Crowd {
  tables: Replay[];
  storedIds: string[];
  diskBytesPerGame: number;
}

/** Microseconds of the server's processor time for each. */
export interface Costs {
  command: number;
  /** Creating it, seating and connecting four players, and starting the game. */
  newTable: number;
  /** Loading a whole game from the disk, and sending it to one who connects. */
  storedTable: number;
}

/** So many stored games, and so many live tables, spread evenly from the first step to the last. */
export async function gather(
  site: Site,
  recordings: Recording[],
  size: { tables: number; storedGames: number },
): Promise<Crowd> {
  const { ids, diskBytesPerGame } = await storeGames(site.directory, recordings, size.storedGames);
  await wholeGames(site, WARM_UP_GAMES, PLAYING_AT_ONCE);
  const tables = await site.openTables(size.tables);
  await atOnce(PLAYING_AT_ONCE, tables, (table, index) =>
    table.playTo(Math.floor(((table.recording.steps.length - ROUNDS - 1) * index) / tables.length)),
  );
  return { tables, storedIds: ids, diskBytesPerGame };
}

async function timeOpenings({ server }: Site, open: () => Promise<unknown>): Promise<number> {
  const before = await server.usage();
  await open();
  return ((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / OPENINGS;
}

/** Every table takes its turn in each round, so that none stays in the processor's cache. */
export async function costOfCommand(site: Site, { tables }: Crowd): Promise<number> {
  const played = await trial(site.server, tables, async (latencies) => {
    for (const _ of range(ROUNDS)) {
      await atOnce(PLAYING_AT_ONCE, tables, (table) => table.playTo(table.position + 1, latencies));
    }
  });
  return played.cpuMicrosecondsPerCommand;
}

export async function costsOfOpening(site: Site, { storedIds }: Crowd) {
  const load = (ids: string[]) => atOnce(1, ids, (id) => connect(site.server.address, id));
  const newTable = await timeOpenings(site, () => site.openTables(OPENINGS));
  // Nothing has been loaded yet, so that code needs a warm-up of its own.
  await load(storedIds.slice(0, OPENINGS));
  const storedTable = await timeOpenings(site, () => load(storedIds.slice(-OPENINGS)));
  return { newTable, storedTable };
}
