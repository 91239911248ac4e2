import type { Compilable, ExpressionBuilder, Kysely } from 'kysely';
import { hashToken } from '#server/table/ids.ts';
import type { Database } from './schema.ts';

/** The table whose id, watch code or later invitation this is. */
export function hasCode(code: string) {
  return (where: ExpressionBuilder<Database, 'tables'>) =>
    where.or([
      where('id', '=', code),
      where('watch_id', '=', code),
      where('id', '=', where.selectFrom('invitations').select('table_id').where('code', '=', code)),
    ]);
}

/** So that the old links of a table or a group do not count as guesses. */
export function noteDeleted(database: Kysely<Database>, codes: readonly string[]): Compilable {
  return database
    .insertInto('deleted_codes')
    .values(codes.map((code) => ({ code_hash: hashToken(code) })))
    .onConflict((conflict) => conflict.doNothing());
}
