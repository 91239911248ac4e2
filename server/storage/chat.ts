import { type Kysely, sql } from 'kysely';
import type { Store } from '#server/table/journal/store.ts';
import type { Channel } from '#shared/table/protocol.ts';
import { asDamage } from './damage.ts';
import type { Database } from './schema.ts';
import type { Write } from './write.ts';

export function chatQueries(
  database: Kysely<Database>,
  write: Write,
): Pick<Store, 'chatOf' | 'appendChat' | 'blankChat'> {
  return {
    chatOf: (id) =>
      database
        .selectFrom('chat')
        .select(['number', 'channel', 'name', 'text', 'player_hash'])
        .where('table_id', '=', id)
        .orderBy('position')
        .$narrowType<{ channel: Channel }>()
        .execute()
        .then((rows) =>
          rows.map(({ player_hash: playerHash, ...line }) =>
            playerHash ? { ...line, playerHash } : line,
          ),
        )
        .catch(asDamage),

    blankChat: (id, { channel, number }) =>
      write([
        database
          .updateTable('chat')
          .set({ text: '' })
          .where('table_id', '=', id)
          .where('channel', '=', channel)
          .where('number', '=', number),
      ]),

    appendChat(id, { playerHash, ...line }, replacing) {
      const position = database
        .selectFrom('chat')
        .select(sql<number>`coalesce(max(position), 0) + 1`.as('next'))
        .where('table_id', '=', id);
      const insert = database
        .insertInto('chat')
        .values({ table_id: id, position, ...line, player_hash: playerHash ?? null });
      if (replacing === undefined) return write([insert]);
      const oldest = database
        .deleteFrom('chat')
        .where('table_id', '=', id)
        .where('channel', '=', line.channel)
        .where('number', '=', replacing);
      return write([insert, oldest]);
    },
  };
}
