import { type Compilable, type Kysely, sql } from 'kysely';
import { type Store, UnreadableSave } from '#server/table/journal/store.ts';
import { sum } from '#shared/lists.ts';
import { chatQueries } from './chat.ts';
import { hasCode } from './codes.ts';
import { dailyQueries, setDailyGame } from './daily.ts';
import { asDamage } from './damage.ts';
import { deviceQueries } from './devices.ts';
import { groupChatQueries } from './groups/chat.ts';
import { groupQueries } from './groups/groups.ts';
import { memberQueries } from './groups/members.ts';
import { groupTableQueries, setGroupTable } from './groups/tables.ts';
import { addResults, historyQueries } from './history.ts';
import { inventoryQueries } from './inventory.ts';
import { playerQueries, setPlayers, unhide } from './players.ts';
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
export function sqlStore(database: Kysely<Database>, write: Write): Omit<Store, 'purge'> {
  const tables = database.selectFrom('tables').selectAll();
  return {
    create({ id, watchId, game, seed }, summary, snapshot, now, players = []) {
      const fixed = { id, watch_id: watchId, game, seed: Buffer.from(seed).toString('hex') };
      const row = { ...fixed, created_at: new Date(now).toISOString(), ...summaryColumns(summary) };
      return write([
        database.insertInto('tables').values(row),
        database.insertInto('snapshots').values(snapshotRow(id, snapshot)),
        ...setPlayers(database, id, players, now),
        ...setGroupTable(database, id, summary, now),
      ]);
    },

    async find(id) {
      const row = await tables.where(hasCode(id)).executeTakeFirst().catch(asDamage);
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

    async append(id, entry, { summary, snapshot, players, endedAt, results = [], daily }) {
      const row = entryRow(id, entry);
      const statements: Compilable[] = [database.insertInto('journal').values(row)];
      if (summary)
        statements.push(
          database.updateTable('tables').set(summaryColumns(summary)).where('id', '=', id),
          ...setGroupTable(database, id, summary, endedAt ?? entry.savedAt),
        );
      if (summary?.awaited?.length) statements.push(unhide(database, id, summary.awaited));
      if (summary?.invitation)
        statements.push(
          database
            .insertInto('invitations')
            .values({ code: summary.invitation, table_id: id })
            .onConflict((conflict) => conflict.doNothing()),
        );
      if (results.length > 0) statements.push(addResults(database, id, results));
      if (daily) statements.push(...setDailyGame(database, id, daily));
      if (snapshot)
        statements.push(
          database
            .updateTable('snapshots')
            .set(snapshotRow(id, snapshot))
            .where('table_id', '=', id),
        );
      if (players) statements.push(...setPlayers(database, id, players, entry.savedAt));
      await write(statements);
      return sum([row.input, row.facts, row.patches], (text) => Buffer.byteLength(text));
    },

    async journalSize(id) {
      const { entries, refusals, bytes } = await database
        .selectFrom('journal')
        .select(({ fn }) => [
          fn.countAll().as('entries'),
          fn.count('refusal').as('refusals'),
          fn
            .sum(sql`octet_length(input) + octet_length(facts) + octet_length(patches)`)
            .filterWhere('refusal', 'is', null)
            .as('bytes'),
        ])
        .where('table_id', '=', id)
        .executeTakeFirstOrThrow()
        .catch(asDamage);
      // PostgreSQL gives these as text.
      return {
        steps: Number(entries) - Number(refusals),
        bytes: Number(bytes),
        refusals: Number(refusals),
      };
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

    ...playerQueries(database, write),
    ...historyQueries(database, write),
    ...deviceQueries(database, write),
    ...dailyQueries(database, write),
    ...groupQueries(database, write),
    ...memberQueries(database, write),
    ...groupChatQueries(database, write),
    ...groupTableQueries(database),
    ...chatQueries(database, write),
    ...transferQueries(database, write),
    ...inventoryQueries(database, write),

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
