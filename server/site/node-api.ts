import type { StoredTable } from '#server/table/journal/store.ts';
import { summaryOf } from '#server/table/journal/summary.ts';
import type { Tables, TablesSetup } from '#server/table/lifecycle/tables.ts';
import type { Table } from '#server/table/table.ts';
import type { Listing } from '#shared/table/listing.ts';
import {
  type Caller,
  type Reserve,
  type TableCall,
  type TableCalls,
  tableCallsWith,
} from './table-calls.ts';

export const LISTED_TABLES = 50;

/** What one node tells another of a table. The seed goes no further than the store. */
export type ListedTable = Omit<StoredTable, 'seed'> & Pick<Listing, 'live'>;

/** What a node can be asked, by itself or by another. */
export interface NodeApi {
  /** Loads the table here if no other node has it. */
  run(id: string, call: TableCall, terms: Caller): Promise<unknown>;
  /** Loads a new table, which unlike a saved game may not take the place of another. */
  take(id: string): Promise<void>;
  /** Nothing unless someone is at the table. */
  live(id: string): Promise<Listing['live']>;
  /** The listed tables that someone is at, the one that was loaded last first. */
  occupied(): Promise<ListedTable[]>;
}

function liveOf({ game, state, presence }: Table): Listing['live'] {
  const board = state.game && game.publicView(state.game);
  const standing = board && {
    stage: game.stage(board, undefined),
    turn: game.progress(board).turn,
  };
  return { watching: presence.spectators, ...standing };
}

function listed(table: Table): ListedTable {
  const { id, watchId, game } = table.record;
  return { id, watchId, game, ...summaryOf(table.game, table.state), live: liveOf(table) };
}

export function localNodeApi(
  { store, quota }: Pick<TablesSetup, 'store' | 'quota'>,
  tables: Tables,
  reserve: Reserve,
): NodeApi {
  const calls: TableCalls = tableCallsWith(reserve, quota);
  const recordOf = async (id: string) => {
    const record = tables.occupied(id)?.record ?? (await store.find(id));
    if (!record) throw new Error('The table has just been deleted');
    return record;
  };
  return {
    async run(id, call, terms) {
      const work = calls[call] as (table: Table, terms: object) => Promise<unknown>;
      const table = await tables.open(await recordOf(id));
      // A game with no clock plays on as it is loaded, at the cost of whoever asked for it.
      table.payer ??= terms.address;
      return work(table, terms);
    },

    async take(id) {
      const record = await recordOf(id);
      if (!tables.isLoaded(id)) tables.assertSpace();
      await tables.open(record);
    },

    async live(id) {
      const table = tables.occupied(id);
      return table && liveOf(table);
    },

    occupied: async () =>
      tables
        .allOccupied()
        .filter(({ state }) => state.access.listed && state.status !== 'ended')
        .slice(0, LISTED_TABLES)
        .map(listed),
  };
}
