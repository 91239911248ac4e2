import type { Kysely } from 'kysely';
import { entryChecksum, snapshotChecksum } from '../rows.ts';
import type { Database } from '../schema.ts';

/** Rows that are already there count as saved now, and as sound. */
export async function dateAndChecksumRows(database: Kysely<Database>): Promise<void> {
  const columns = [
    ['journal', 'saved_at'],
    ['journal', 'checksum'],
    ['snapshots', 'checksum'],
  ] as const;
  for (const [table, name] of columns) {
    await database.schema
      .alterTable(table)
      .addColumn(name, 'double precision', (column) => column.notNull().defaultTo(0))
      .execute();
  }
  for (const snapshot of await database.selectFrom('snapshots').selectAll().execute()) {
    const id = snapshot.table_id;
    await database
      .updateTable('snapshots')
      .set({ checksum: snapshotChecksum(snapshot) })
      .where('table_id', '=', id)
      .execute();
    for (const entry of await database
      .selectFrom('journal')
      .selectAll()
      .where('table_id', '=', id)
      .execute()) {
      await database
        .updateTable('journal')
        .set({ saved_at: Date.now(), checksum: entryChecksum(entry) })
        .where('table_id', '=', id)
        .where('sequence', '=', entry.sequence)
        .execute();
    }
  }
}
