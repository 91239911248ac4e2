import Sqlite from 'better-sqlite3';
import type { Kysely } from 'kysely';
import type { Store } from '#server/table/store.ts';
import { entryRow, snapshotRow, summaryColumns } from './rows.ts';
import type { Database } from './schema.ts';

interface Waiting {
  append: Parameters<Store['append']>;
  resolve(): void;
  reject(error: unknown): void;
}

/** All or nothing. Compiling a statement costs more than running it, so each is prepared once. */
function preparedWrites(file: Sqlite.Database): (batch: Waiting[]) => void {
  const insertEntry = file.prepare<Database['journal']>(
    `insert into journal
       (table_id, sequence, version, time, input, facts, patches, refusal, saved_at, checksum)
     values
       (@table_id, @sequence, @version, @time, @input, @facts, @patches, @refusal, @saved_at, @checksum)`,
  );
  const updateSummary = file.prepare(
    'update tables set status = @status, listed = @listed, summary = @summary where id = @id',
  );
  const updateSnapshot = file.prepare<Database['snapshots']>(
    `update snapshots
     set sequence = @sequence, version = @version, state = @state, checksum = @checksum
     where table_id = @table_id`,
  );
  return file.transaction((batch: Waiting[]) => {
    for (const { append } of batch) {
      const [id, entry, { summary, snapshot }] = append;
      insertEntry.run(entryRow(id, entry));
      if (summary) updateSummary.run({ id, ...summaryColumns(summary) });
      if (snapshot) updateSnapshot.run(snapshotRow(id, snapshot));
    }
  }).immediate;
}

/**
 * The store's `append`, with the entries that come in one turn of the event loop sharing a commit.
 * None is answered before that commit, so none is published before it either.
 */
export function groupedAppend(file: Sqlite.Database, database: Kysely<Database>): Store['append'] {
  const write = preparedWrites(file);
  const waiting: Waiting[] = [];

  const commit = (batch: Waiting[]): void => {
    try {
      write(batch);
      for (const { resolve } of batch) resolve();
    } catch (error) {
      // One table's entry must not fail those of the others. But a lock fails them all, and the
      // whole process would stand still while each waited for it in turn.
      const isLocked = error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
      if (isLocked || batch.length === 1) for (const { reject } of batch) reject(error);
      else for (const one of batch) commit([one]);
    }
  };

  const flush = (): void => {
    const batch = waiting.splice(0);
    // By taking Kysely's one connection, it cannot land inside a transaction of Kysely's.
    database
      .connection()
      .execute(async () => commit(batch))
      .catch((error: unknown) => {
        for (const { reject } of batch) reject(error);
      });
  };

  return (...append) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ append, resolve, reject }) === 1) setImmediate(flush);
    });
}
