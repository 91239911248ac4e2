import type { Kysely } from 'kysely';
import type { Store } from '#server/table/store.ts';
import type { Channel } from '#shared/table/protocol.ts';
import { asDamage } from './damage.ts';
import type { Database } from './schema.ts';

export function chatQueries(database: Kysely<Database>): Pick<Store, 'chatOf' | 'appendChat'> {
  return {
    chatOf: (id) =>
      database
        .selectFrom('chat')
        .select(['number', 'channel', 'name', 'text'])
        .where('table_id', '=', id)
        .orderBy('position')
        .$narrowType<{ channel: Channel }>()
        .execute()
        .catch(asDamage),

    appendChat: (id, line, replacing) =>
      database.transaction().execute(async (all) => {
        const { last } = await all
          .selectFrom('chat')
          .select(({ fn }) => fn.max<number | null>('position').as('last'))
          .where('table_id', '=', id)
          .executeTakeFirstOrThrow();
        await all
          .insertInto('chat')
          .values({ table_id: id, position: (last ?? 0) + 1, ...line })
          .execute();
        if (replacing === undefined) return;
        await all
          .deleteFrom('chat')
          .where('table_id', '=', id)
          .where('channel', '=', line.channel)
          .where('number', '=', replacing)
          .execute();
      }),
  };
}
