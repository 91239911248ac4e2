import type { Kysely } from 'kysely';
import type { Store } from '#server/table/store.ts';
import type { Database } from './schema.ts';

export function transferQueries(
  database: Kysely<Database>,
): Pick<Store, 'saveTransfer' | 'findTransfer'> {
  return {
    saveTransfer: ({ codeHash, id, tokenHash, expiresAt }, now) =>
      database.transaction().execute(async (all) => {
        await all
          .deleteFrom('transfers')
          .where((where) => where('token_hash', '=', tokenHash).or('expires_at', '<=', now))
          .execute();
        const row = { code_hash: codeHash, table_id: id, token_hash: tokenHash };
        await all
          .insertInto('transfers')
          .values({ ...row, expires_at: expiresAt })
          .execute();
      }),

    findTransfer: (codeHash, now) =>
      database
        .selectFrom('transfers')
        .select([
          'code_hash as codeHash',
          'table_id as id',
          'token_hash as tokenHash',
          'expires_at as expiresAt',
        ])
        .where('code_hash', '=', codeHash)
        .where('expires_at', '>', now)
        .executeTakeFirst(),
  };
}
