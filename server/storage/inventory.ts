import { type Kysely, sql } from 'kysely';
import { hashToken } from '#server/table/ids.ts';
import type { Store } from '#server/table/journal/store.ts';
import type { TableStatus } from '#shared/table/state.ts';
import { hasCode, noteDeleted } from './codes.ts';
import { isCorruption } from './damage.ts';
import { tableFrom } from './rows.ts';
import { CHILD_TABLES, type Database } from './schema.ts';
import type { Write } from './write.ts';

export function inventoryQueries(
  database: Kysely<Database>,
  write: Write,
): Pick<Store, 'inventory' | 'has' | 'delete' | 'wasDeleted'> {
  const withCode = (code: string) =>
    database
      .selectFrom('tables')
      .select(['id', 'watch_id'])
      .where(hasCode(code))
      .executeTakeFirst();

  const lastSaved = (ids: string[]) =>
    database
      .selectFrom('tables')
      .where('id', 'in', ids)
      .select(({ selectFrom }) => {
        const archives = selectFrom('archives')
          .whereRef('table_id', '=', 'tables.id')
          .orderBy('last', 'desc')
          .limit(1);
        return [
          'id',
          selectFrom('journal')
            .select('saved_at')
            .whereRef('table_id', '=', 'tables.id')
            .orderBy('sequence', 'desc')
            .limit(1)
            .as('inJournal'),
          archives.select('saved_at').as('inArchive'),
          archives.select(sql<number | null>`length(snapshot)`.as('bytes')).as('archivedSnapshot'),
        ];
      })
      .execute();

  /** A table whose journal cannot be read is listed all the same, and does not hide its neighbours' times. */
  const lastSavedIfReadable = (ids: string[]): ReturnType<typeof lastSaved> =>
    lastSaved(ids).catch(async (error: unknown) => {
      if (!isCorruption(error)) throw error;
      return ids.length === 1
        ? []
        : (await Promise.all(ids.map((id) => lastSavedIfReadable([id])))).flat();
    });

  return {
    async inventory(afterId, limit) {
      const rows = await database
        .selectFrom('tables')
        .selectAll()
        .where('id', '>', afterId)
        .orderBy('id')
        .limit(limit)
        .execute();
      if (rows.length === 0) return [];
      const saves = new Map(
        (await lastSavedIfReadable(rows.map(({ id }) => id))).map((one) => [one.id, one]),
      );
      return rows.map((row) => {
        const { inJournal, inArchive, archivedSnapshot } = saves.get(row.id) ?? {};
        const times = [inJournal, inArchive].flatMap((time) => time ?? []);
        return {
          id: row.id,
          watchId: row.watch_id,
          game: row.game,
          status: row.status as TableStatus,
          lastSavedAt: times.length > 0 ? Math.max(...times) : Date.parse(row.created_at),
          summary: tableFrom(row),
          isArchived: Boolean(archivedSnapshot),
        };
      });
    },

    has: async (code) => (await withCode(code)) !== undefined,

    async delete(code) {
      const table = await withCode(code);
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
