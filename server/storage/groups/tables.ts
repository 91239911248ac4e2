import type { Compilable, Kysely } from 'kysely';
import type { GroupStore } from '#server/groups/store.ts';
import type { TableSummary } from '#server/table/journal/store.ts';
import { isAbandoned } from '#server/table/state.ts';
import { tableFrom } from '../rows.ts';
import type { Database } from '../schema.ts';

/** `time` is when the table ended, if it has. */
export function setGroupTable(
  database: Kysely<Database>,
  id: string,
  summary: TableSummary,
  time: number,
): Compilable[] {
  if (!summary.group) return [];
  if (isAbandoned(summary)) return [database.deleteFrom('group_tables').where('table_id', '=', id)];
  const isEnded = summary.status === 'ended';
  const row = { group_id: summary.group, ended: Number(isEnded), since: time };
  const changes = isEnded ? row : { group_id: summary.group };
  return [
    database
      .insertInto('group_tables')
      .values({ table_id: id, ...row })
      .onConflict((conflict) => conflict.column('table_id').doUpdateSet(changes)),
  ];
}

export function groupTableQueries(
  database: Kysely<Database>,
): Pick<GroupStore, 'openGroupTables' | 'groupResults'> {
  const tablesOf = (group: string, isEnded: boolean, limit: number) =>
    database
      .selectFrom('group_tables')
      .innerJoin('tables', 'tables.id', 'group_tables.table_id')
      .selectAll('tables')
      .where('group_id', '=', group)
      .where('ended', '=', Number(isEnded))
      .orderBy('since', 'desc')
      .orderBy('watch_id', 'desc')
      .limit(limit);

  return {
    async openGroupTables(group, playerHash, limit) {
      const rows = await tablesOf(group, false, limit)
        // No number of empty lobbies can push a game off the page.
        .clearOrderBy()
        .orderBy((order) => order('status', '=', 'lobby'))
        .orderBy('since', 'desc')
        .leftJoin('player_tables', (join) =>
          join
            .onRef('player_tables.table_id', '=', 'tables.id')
            .on('player_hash', '=', playerHash)
            .on('displaced', '=', 0),
        )
        .select('token_hash')
        .execute();
      return rows.flatMap((row) => {
        const table = tableFrom(row);
        return table ? { table, tokenHash: row.token_hash ?? undefined } : [];
      });
    },

    async groupResults(group, limit, before) {
      let page = tablesOf(group, true, limit).select('since');
      if (before)
        page = page
          .where('since', '<=', before.endedAt)
          .where((where) =>
            where('since', '<', before.endedAt).or('watch_id', '<', before.watchId),
          );
      return (await page.execute()).flatMap((row) => {
        const table = tableFrom(row);
        return table ? { table, endedAt: row.since } : [];
      });
    },
  };
}
