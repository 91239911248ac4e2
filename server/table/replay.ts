import type { Patch } from 'immer';
import type { AddressedFact } from './state.ts';
import type { Store, StoredTable } from './store.ts';

/** A finished game: applying the patches of each step, from `{}`, gives the state after it. */
export interface Replay {
  format: 'virus-lab-replay';
  game: string;
  seats: StoredTable['seats'];
  steps: { time: number; version: number; patches: Patch[]; facts: AddressedFact[] }[];
}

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
