import type { Kysely } from 'kysely';
import type { GroupStore } from '#server/groups/store.ts';
import { LIMITS } from '#server/limits.ts';
import { noteDeleted } from '../codes.ts';
import type { Database } from '../schema.ts';
import type { Write } from '../write.ts';
import { insertMember } from './members.ts';

export function groupQueries(
  database: Kysely<Database>,
  write: Write,
): Pick<
  GroupStore,
  | 'createGroup'
  | 'findGroup'
  | 'changeGroup'
  | 'countInvitations'
  | 'deleteGroup'
  | 'groupsIdleSince'
  | 'groupsOf'
> {
  const addCode = (id: string, code: string) =>
    database.insertInto('group_codes').values({ code, group_id: id });
  const codesOf = async (id: string): Promise<string[]> =>
    (
      await database.selectFrom('group_codes').select('code').where('group_id', '=', id).execute()
    ).map(({ code }) => code);

  return {
    createGroup: ({ id, invitation, name }, members) =>
      write([
        database.insertInto('groups').values({ id, invitation, name, voice_link: '' }),
        addCode(id, id),
        addCode(id, invitation),
        ...members.map((member) => insertMember(database, id, member)),
      ]),

    async findGroup(code) {
      const row = await database
        .selectFrom('group_codes')
        .innerJoin('groups', 'groups.id', 'group_id')
        .selectAll('groups')
        .where('code', '=', code)
        .executeTakeFirst();
      return (
        row && {
          id: row.id,
          invitation: row.invitation,
          name: row.name,
          voiceLink: row.voice_link || undefined,
        }
      );
    },

    changeGroup: (id, { name, invitation, voiceLink }) =>
      write([
        database
          .updateTable('groups')
          .set({ name, invitation, voice_link: voiceLink })
          .where('id', '=', id),
        ...(invitation ? [addCode(id, invitation)] : []),
      ]),

    countInvitations: async (id) => (await codesOf(id)).length - 1,

    async deleteGroup(id) {
      const parts = ['group_codes', 'group_members', 'group_chat', 'group_tables'] as const;
      await write([
        noteDeleted(database, [id, ...(await codesOf(id)).filter((code) => code !== id)]),
        ...parts.map((name) => database.deleteFrom(name).where('group_id', '=', id)),
        database.deleteFrom('groups').where('id', '=', id),
      ]);
    },

    async groupsIdleSince(time, limit) {
      const idle = database
        .selectFrom('group_members')
        .select('group_id')
        .groupBy('group_id')
        .having(({ fn }) => fn.max('seen_at'), '<=', time);
      return (await idle.limit(limit).execute()).map((row) => row.group_id);
    },

    async groupsOf(playerHash, hereSince) {
      const rows = await database
        .selectFrom('group_members as mine')
        .innerJoin('groups', 'groups.id', 'mine.group_id')
        .select(({ selectFrom }) => [
          'invitation',
          'groups.name',
          selectFrom('group_members as others')
            .select(({ fn }) => fn.countAll().as('count'))
            .whereRef('others.group_id', '=', 'groups.id')
            .where('others.player_hash', '!=', playerHash)
            .where('others.blocked', '=', 0)
            .where('others.seen_at', '>', hereSince)
            .as('here'),
        ])
        .where('mine.player_hash', '=', playerHash)
        .where('mine.blocked', '=', 0)
        .orderBy('mine.seen_at', 'desc')
        // Two players who are joined into one may have had the most each.
        .limit(2 * LIMITS.perPlayer.groups)
        .execute();
      return rows.map((row) => ({ ...row, here: Number(row.here) }));
    },
  };
}
