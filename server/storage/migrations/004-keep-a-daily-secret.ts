import { randomBytes } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { Database } from '../schema.ts';

/** The secret is made here, and not when it is first needed, so that every backup holds it. */
export async function keepADailySecret(database: Kysely<Database>): Promise<void> {
  await database.schema
    .createTable('secrets')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
  await database
    .insertInto('secrets')
    .values({ name: 'daily', value: randomBytes(32).toString('hex') })
    .execute();
}
