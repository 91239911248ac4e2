import type { Kysely } from 'kysely';
import type { Snapshot, Store, StoredTable, TableSummary } from '#server/table/store.ts';
import type { TableStatus } from '#shared/table/state.ts';
import { chatQueries } from './chat.ts';
import type { Database } from './schema.ts';
import { transferQueries } from './transfers.ts';

function summaryColumns({ status, options, access, seats, rematch }: TableSummary) {
  const summary = JSON.stringify({ options, access, seats, rematch });
  return { status, listed: Number(access.listed), summary };
}

function snapshotColumns({ sequence, version, state }: Snapshot) {
  return { sequence, version, state: JSON.stringify(state) };
}

function storedTable(row: Database['tables']): StoredTable {
  return {
    id: row.id,
    watchId: row.watch_id,
    game: row.game,
    seed: Buffer.from(row.seed, 'hex'),
    status: row.status as TableStatus,
    ...JSON.parse(row.summary),
  };
}

export function sqlStore(database: Kysely<Database>): Store {
  const tables = database.selectFrom('tables').selectAll();
  return {
    create: ({ id, watchId, game, seed }, summary, snapshot) =>
      database.transaction().execute(async (all) => {
        const fixed = { id, watch_id: watchId, game, seed: Buffer.from(seed).toString('hex') };
        const row = { ...fixed, created_at: new Date().toISOString(), ...summaryColumns(summary) };
        await all.insertInto('tables').values(row).execute();
        const first = { table_id: id, ...snapshotColumns(snapshot) };
        await all.insertInto('snapshots').values(first).execute();
      }),

    async find(id) {
      const row = await tables
        .where((where) => where('id', '=', id).or('watch_id', '=', id))
        .executeTakeFirst();
      return row && storedTable(row);
    },

    async listed(limit) {
      const open = tables
        .where('listed', '=', 1)
        .where('status', 'in', ['lobby', 'playing', 'paused']);
      return (await open.orderBy('created_at', 'desc').limit(limit).execute()).map(storedTable);
    },

    async append(id, { input, facts, patches, refusal, ...numbers }, { summary, snapshot }) {
      const write = async (all: Kysely<Database>): Promise<void> => {
        const row = {
          table_id: id,
          ...numbers,
          input: JSON.stringify(input),
          facts: JSON.stringify(facts),
          patches: JSON.stringify(patches),
          refusal: refusal ? JSON.stringify(refusal) : null,
        };
        await all.insertInto('journal').values(row).execute();
        if (summary) {
          await all
            .updateTable('tables')
            .set(summaryColumns(summary))
            .where('id', '=', id)
            .execute();
        }
        if (snapshot) {
          const columns = snapshotColumns(snapshot);
          await all.updateTable('snapshots').set(columns).where('table_id', '=', id).execute();
        }
      };
      // Most entries are one insert, which needs no transaction around it.
      await (summary || snapshot ? database.transaction().execute(write) : write(database));
    },

    async latestSnapshot(id) {
      const { sequence, version, state } = await database
        .selectFrom('snapshots')
        .selectAll()
        .where('table_id', '=', id)
        .executeTakeFirstOrThrow();
      return { sequence, version, state: JSON.parse(state) };
    },

    async entriesAfter(id, after) {
      const rows = await database
        .selectFrom('journal')
        .selectAll()
        .where('table_id', '=', id)
        .where('sequence', '>', after)
        .orderBy('sequence')
        .execute();
      return rows.map(({ sequence, version, time, input, facts, patches, refusal }) => ({
        sequence,
        version,
        time,
        input: JSON.parse(input),
        facts: JSON.parse(facts),
        patches: JSON.parse(patches),
        refusal: refusal === null ? undefined : JSON.parse(refusal),
      }));
    },

    ...chatQueries(database),
    ...transferQueries(database),

    isHealthy: () =>
      tables
        .limit(1)
        .execute()
        .then(
          () => true,
          () => false,
        ),

    close: () => database.destroy(),
  };
}
