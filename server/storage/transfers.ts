import type { Kysely } from 'kysely';
import type { Store } from '#server/table/journal/store.ts';
import type { Database } from './schema.ts';
import type { Write } from './write.ts';

export function transferQueries(
  database: Kysely<Database>,
  write: Write,
): Pick<Store, 'saveTransfer' | 'findTransfer'> {
  return {
    saveTransfer: ({ codeHash, id, tokenHash, expiresAt, byHost }, now) =>
      write([
        database
          .deleteFrom('transfers')
          .where((where) => where('token_hash', '=', tokenHash).or('expires_at', '<=', now)),
        database.insertInto('transfers').values({
          code_hash: codeHash,
          table_id: id,
          token_hash: tokenHash,
          by_host: Number(byHost),
          expires_at: expiresAt,
        }),
      ]),

    async findTransfer(codeHash, now) {
      const row = await database
        .selectFrom('transfers')
        .selectAll()
        .where('code_hash', '=', codeHash)
        .where('expires_at', '>', now)
        .executeTakeFirst();
      if (!row) return undefined;
      const { table_id: id, token_hash: tokenHash, expires_at: expiresAt } = row;
      return { codeHash, id, tokenHash, expiresAt, byHost: row.by_host === 1 };
    },
  };
}
