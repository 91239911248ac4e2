import type { Recording } from '../recording.ts';
import { onSite } from '../site.ts';
import { type Costs, costOfCommand, costsOfOpening, gather } from './crowd.ts';
import { humanPace } from './human-pace.ts';
import type { Trial } from './trial.ts';

const BASE = { tables: 100, storedGames: 100 };
const FACTOR = 10;
/** Near the most that one process can hold, so that the search for that number is short. */
const FRESH_TABLES = 400;

export interface Scale {
  humanPace: Trial[];
  /** The same on a server that has fewer tables, and was never overloaded. */
  freshPace: Trial[];
  memory: {
    /** What the process has grown by since it was empty, after a garbage collection. */
    residentBytesPerTable: number;
    heapBytesPerTable: number;
    emptyResidentBytes: number;
  };
  diskBytesPerGame: number;
  costs: Record<'base' | 'tenTimesTables' | 'tenTimesStored', Costs>;
}

/** Four servers: a small one, two with ten times its tables or stored games, and one for sizing. */
export async function scale(recordings: Recording[]): Promise<Scale> {
  const measure = (size: typeof BASE) =>
    onSite('ours', recordings, async (site) => {
      const crowd = await gather(site, recordings, size);
      const command = await costOfCommand(site, crowd);
      const costs = { command, ...(await costsOfOpening(site, crowd)) };
      return { costs, diskBytesPerGame: crowd.diskBytesPerGame };
    });
  const base = await measure(BASE);
  const stored = await measure({ ...BASE, storedGames: BASE.storedGames * FACTOR });
  const freshPace = await onSite('ours', recordings, async (site) => {
    const { tables } = await gather(site, recordings, { ...BASE, tables: FRESH_TABLES });
    return humanPace(site, tables);
  });

  return onSite('ours', recordings, async (site) => {
    const tables = BASE.tables * FACTOR;
    const empty = await site.server.usage('collect');
    const crowd = await gather(site, recordings, { ...BASE, tables });
    const command = await costOfCommand(site, crowd);
    const paced = await humanPace(site, crowd.tables);
    const full = await site.server.usage('collect');
    const tenTimesTables = { command, ...(await costsOfOpening(site, crowd)) };
    return {
      humanPace: paced,
      freshPace,
      memory: {
        residentBytesPerTable: (full.residentBytes - empty.residentBytes) / tables,
        heapBytesPerTable: (full.heapBytes - empty.heapBytes) / tables,
        emptyResidentBytes: empty.residentBytes,
      },
      diskBytesPerGame: stored.diskBytesPerGame,
      costs: { base: base.costs, tenTimesTables, tenTimesStored: stored.costs },
    };
  });
}
