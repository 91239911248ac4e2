import { type Kysely, sql } from 'kysely';
import type { GroupStore } from '#server/groups/store.ts';
import { LIMITS } from '#server/limits.ts';
import type { Database } from '../schema.ts';
import type { Write } from '../write.ts';

export function groupChatQueries(
  database: Kysely<Database>,
  write: Write,
): Pick<GroupStore, 'groupChat' | 'addGroupLine' | 'deleteGroupLine'> {
  const linesOf = (group: string) =>
    database.selectFrom('group_chat').where('group_id', '=', group);
  const deleting = (group: string) =>
    database.deleteFrom('group_chat').where('group_id', '=', group);
  const lastPosition = (group: string) =>
    linesOf(group).select(sql<number>`coalesce(max(position), 0)`.as('last'));

  return {
    // Two nodes may give two lines one position.
    groupChat: (group) =>
      linesOf(group)
        .select(['id', 'member', 'name', 'text'])
        .orderBy('position')
        .orderBy('id')
        .execute(),

    addGroupLine: (group, line) =>
      write([
        database
          .insertInto('group_chat')
          .values({ ...line, group_id: group, position: sql`${lastPosition(group)} + 1` }),
        deleting(group).where(
          'position',
          '<=',
          sql<number>`${lastPosition(group)} - ${sql.lit(LIMITS.perGroup.chatLines)}`,
        ),
      ]),

    deleteGroupLine: (group, line) => write([deleting(group).where('id', '=', line)]),
  };
}
