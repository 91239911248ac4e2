import type { Compilable, Kysely } from 'kysely';
import type { GroupStore, StoredMember } from '#server/groups/store.ts';
import type { Database } from '../schema.ts';
import type { Write } from '../write.ts';

export function insertMember(
  database: Kysely<Database>,
  group: string,
  { id, playerHash, name, rank, seenAt, blocked }: StoredMember,
): Compilable {
  return database
    .insertInto('group_members')
    .values({
      group_id: group,
      player_hash: playerHash,
      id,
      name,
      rank,
      seen_at: seenAt,
      blocked: Number(blocked),
    })
    .onConflict((conflict) => conflict.doNothing());
}

export function memberQueries(
  database: Kysely<Database>,
  write: Write,
): Pick<GroupStore, 'membersOf' | 'addMember' | 'changeMember' | 'deleteMember'> {
  return {
    async membersOf(group) {
      const rows = await database
        .selectFrom('group_members')
        .select(['id', 'player_hash as playerHash', 'name', 'rank', 'seen_at as seenAt', 'blocked'])
        .where('group_id', '=', group)
        .orderBy('rank')
        .orderBy('id')
        .execute();
      return rows.map((row) => ({ ...row, blocked: row.blocked === 1 }));
    },

    addMember: (group, member) => write([insertMember(database, group, member)]),

    changeMember: (group, member, { name, rank, seenAt, blocked }) =>
      write([
        database
          .updateTable('group_members')
          .set({
            name,
            rank,
            seen_at: seenAt,
            blocked: blocked === undefined ? undefined : Number(blocked),
          })
          .where('group_id', '=', group)
          .where('id', '=', member),
      ]),

    deleteMember: (group, member) =>
      write([
        database.deleteFrom('group_members').where('group_id', '=', group).where('id', '=', member),
      ]),
  };
}
