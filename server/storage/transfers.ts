import type { Kysely } from 'kysely';
import type { Store } from '#server/table/store.ts';
import type { Database } from './schema.ts';
import type { Write } from './write.ts';

export function transferQueries(
  database: Kysely<Database>,
  write: Write,
): Pick<Store, 'saveTransfer' | 'findTransfer'> {
  return {
    saveTransfer: ({ codeHash, id, tokenHash, expiresAt }, now) =>
      write([
        database
          .deleteFrom('transfers')
          .where((where) => where('token_hash', '=', tokenHash).or('expires_at', '<=', now)),
        database.insertInto('transfers').values({
          code_hash: codeHash,
          table_id: id,
          token_hash: tokenHash,
          expires_at: expiresAt,
        }),
      ]),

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
