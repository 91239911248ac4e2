import type { Compilable, Kysely } from 'kysely';
import { type Store, UnreadableSave } from '#server/table/store.ts';
import { chatQueries } from './chat.ts';
import { asDamage } from './damage.ts';
import { holdingQueries } from './holdings.ts';
import {
  entryFrom,
  entryRow,
  snapshotFrom,
  snapshotRow,
  summaryColumns,
  tableFrom,
} from './rows.ts';
import type { Database } from './schema.ts';
import { transferQueries } from './transfers.ts';
import type { Write } from './write.ts';

/** `database` only reads, and builds the statements that `write` runs. */
export function sqlStore(database: Kysely<Database>, write: Write): Store {
  const tables = database.selectFrom('tables').selectAll();
  return {
    create({ id, watchId, game, seed }, summary, snapshot, now) {
      const fixed = { id, watch_id: watchId, game, seed: Buffer.from(seed).toString('hex') };
      const row = { ...fixed, created_at: new Date(now).toISOString(), ...summaryColumns(summary) };
      return write([
        database.insertInto('tables').values(row),
        database.insertInto('snapshots').values(snapshotRow(id, snapshot)),
      ]);
    },

    async find(id) {
      const row = await tables
        .where((where) => where('id', '=', id).or('watch_id', '=', id))
        .executeTakeFirst()
        .catch(asDamage);
      const table = row && tableFrom(row);
      if (row && !table)
        throw new UnreadableSave('damagedSave', `the record of ${row.watch_id} is damaged`);
      return table;
    },

    async listed(limit) {
      const open = tables
        .where('listed', '=', 1)
        .where('status', 'in', ['lobby', 'playing', 'paused']);
      const rows = await open.orderBy('created_at', 'desc').limit(limit).execute();
      return rows.flatMap((row) => tableFrom(row) ?? []);
    },

    append(id, entry, { summary, snapshot }) {
      const statements: Compilable[] = [database.insertInto('journal').values(entryRow(id, entry))];
      if (summary)
        statements.push(
          database.updateTable('tables').set(summaryColumns(summary)).where('id', '=', id),
        );
      if (snapshot)
        statements.push(
          database
            .updateTable('snapshots')
            .set(snapshotRow(id, snapshot))
            .where('table_id', '=', id),
        );
      return write(statements);
    },

    latestSnapshot: async (id) =>
      snapshotFrom(
        await database
          .selectFrom('snapshots')
          .selectAll()
          .where('table_id', '=', id)
          .executeTakeFirst()
          .catch(asDamage),
      ),

    async entriesAfter(id, after) {
      const rows = await database
        .selectFrom('journal')
        .selectAll()
        .where('table_id', '=', id)
        .where('sequence', '>', after)
        .orderBy('sequence')
        .execute()
        .catch(asDamage);
      return rows.map(entryFrom);
    },

    ...chatQueries(database, write),
    ...transferQueries(database, write),
    ...holdingQueries(database, write),

    async dailySecret() {
      const secret = database.selectFrom('secrets').select('value').where('name', '=', 'daily');
      return Buffer.from((await secret.executeTakeFirstOrThrow()).value, 'hex');
    },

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
