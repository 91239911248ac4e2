import type { Compilable, Kysely } from 'kysely';
import type { Database } from './schema.ts';

/** Runs some statements in order, all or none. It resolves once they are on the disk. */
export type Write = (statements: readonly Compilable[]) => Promise<void>;

export function inTransaction(database: Kysely<Database>): Write {
  return (statements) =>
    database.transaction().execute(async (all) => {
      for (const statement of statements) await all.executeQuery(statement.compile());
    });
}
