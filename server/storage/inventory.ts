import type { Kysely } from 'kysely';
import { hashToken } from '#server/table/ids.ts';
import type { Store } from '#server/table/journal/store.ts';
import type { TableStatus } from '#shared/table/state.ts';
import { hasCode, noteDeleted } from './codes.ts';
import { isCorruption } from './damage.ts';
import { CHILD_TABLES, type Database } from './schema.ts';
import type { Write } from './write.ts';

export function inventoryQueries(
  database: Kysely<Database>,
  write: Write,
): Pick<Store, 'inventory' | 'delete' | 'wasDeleted'> {
  /** A table whose journal cannot be read is listed all the same. */
  const lastSaved = (id: string): Promise<number | undefined> =>
    database
      .selectFrom('journal')
      .select('saved_at')
      .where('table_id', '=', id)
      .orderBy('sequence', 'desc')
      .limit(1)
      .executeTakeFirst()
      .then(
        (row) => row?.saved_at,
        (error: unknown) => (isCorruption(error) ? undefined : Promise.reject(error)),
      );

  return {
    async inventory(afterId, limit) {
      const page = database
        .selectFrom('tables')
        .select(['id', 'watch_id', 'game', 'status', 'created_at'])
        .where('id', '>', afterId)
        .orderBy('id')
        .limit(limit);
      const rows = [];
      for (const row of await page.execute())
        rows.push({ ...row, saved_at: await lastSaved(row.id) });
      return rows.map((row) => ({
        id: row.id,
        watchId: row.watch_id,
        game: row.game,
        status: row.status as TableStatus,
        lastSavedAt: row.saved_at ?? Date.parse(row.created_at),
      }));
    },

    async delete(code) {
      const table = await database
        .selectFrom('tables')
        .select(['id', 'watch_id'])
        .where(hasCode(code))
        .executeTakeFirst();
      if (!table) return false;
      const invitations = await database
        .selectFrom('invitations')
        .select('code')
        .where('table_id', '=', table.id)
        .execute();
      const codes = [table.id, table.watch_id, ...invitations.map((one) => one.code)];
      await write([
        ...CHILD_TABLES.map((name) => database.deleteFrom(name).where('table_id', '=', table.id)),
        database.deleteFrom('tables').where('id', '=', table.id),
        noteDeleted(database, codes),
      ]);
      return true;
    },

    async wasDeleted(code) {
      const found = database
        .selectFrom('deleted_codes')
        .selectAll()
        .where('code_hash', '=', hashToken(code));
      return (await found.executeTakeFirst()) !== undefined;
    },
  };
}
