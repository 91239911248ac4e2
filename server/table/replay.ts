import { type Replay, sealReplay } from '#shared/table/replay.ts';
import type { Game } from './game.ts';
import { unbrokenEntries } from './save.ts';
import type { Store, StoredTable } from './store.ts';

/** Only the game's own state goes out: never the invitation, the seed or a token's hash. */
export async function replayOf(store: Store, table: StoredTable, game: Game): Promise<Replay> {
  const entries = await unbrokenEntries(store, table.id, game, 0);
  const steps = entries
    .map(({ time, version, patches, facts }) => ({
      time,
      version,
      patches: patches.filter(({ path }) => path[0] === 'game'),
      facts,
    }))
    .filter(({ patches, facts }) => patches.length + facts.length > 0);
  return sealReplay({ game: table.game, seats: table.seats, steps });
}
