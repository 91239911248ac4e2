import type { Replay } from '#shared/table/replay.ts';
import type { Store, StoredTable } from './store.ts';

/** Only the game's own state goes out: never the invitation, the seed or a token's hash. */
export async function replayOf(store: Store, table: StoredTable): Promise<Replay> {
  const entries = await store.entriesAfter(table.id, 0);
  const steps = entries
    .map(({ time, version, patches, facts }) => ({
      time,
      version,
      patches: patches.filter(({ path }) => path[0] === 'game'),
      facts,
    }))
    .filter(({ patches }) => patches.length > 0);
  return { format: 'virus-lab-replay', game: table.game, seats: table.seats, steps };
}
