import type { Compilable, CompiledQuery, Kysely } from 'kysely';
import { type Store, UnreadableSave } from '#server/table/journal/store.ts';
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
import { bytesOf, entryRow, snapshotRow, summaryColumns, tableFrom } from './rows.ts';
import { saveQueries } from './saves.ts';
import type { Database } from './schema.ts';
import { transferQueries } from './transfers.ts';
import type { Write } from './write.ts';

/** Every command takes this statement, so it is built once and not each time. */
function entryInserter(database: Kysely<Database>): (row: Database['journal']) => Compilable {
  let built: CompiledQuery | undefined;
  return (row) => {
    built ??= database.insertInto('journal').values(row).compile();
    const query = { ...built, parameters: Object.values(row) };
    return { compile: () => query };
  };
}

/** `database` only reads, and builds the statements that `write` runs. */
export function sqlStore(database: Kysely<Database>, write: Write): Omit<Store, 'purge'> {
  const tables = database.selectFrom('tables').selectAll();
  const insertEntry = entryInserter(database);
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
      const statements: Compilable[] = [insertEntry(row)];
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
      if (snapshot) {
        // An archived game has none here.
        const latest = snapshotRow(id, snapshot);
        statements.push(
          database
            .insertInto('snapshots')
            .values(latest)
            .onConflict((conflict) => conflict.column('table_id').doUpdateSet(latest)),
        );
      }
      if (players) statements.push(...setPlayers(database, id, players, entry.savedAt));
      await write(statements);
      return bytesOf(row);
    },

    ...saveQueries(database, write),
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
