// Reading a game's save, wherever it lies, and moving a finished one into `archives`.
import { type Compilable, type Kysely, sql } from 'kysely';
import { type Store, UnreadableSave } from '#server/table/journal/store.ts';
import { sum } from '#shared/lists.ts';
import { archiveRow, entriesIn, snapshotIn } from './archive-rows.ts';
import { asDamage } from './damage.ts';
import { checkedEntry, entryFrom, snapshotFrom } from './rows.ts';
import type { Database } from './schema.ts';
import type { Write } from './write.ts';

/** Reading so many takes about two milliseconds. */
const ROWS_A_PAGE = 200;
/** Most games fit in one archive, and deleting so many rows keeps no other commit waiting long. */
const PAGES_AN_ARCHIVE = 4;

/** A takeover's first entry is of one of these kinds. Its row shuts out the table's last owner, and so has to stay. */
const FENCE = /^\{"kind":"(halt|probe|migrated)"/;

export function saveQueries(
  database: Kysely<Database>,
  write: Write,
): Pick<Store, 'journalSize' | 'latestSnapshot' | 'entriesAfter' | 'archive'> {
  const archivesOf = (id: string) => database.selectFrom('archives').where('table_id', '=', id);
  const snapshotRowOf = (id: string) =>
    database
      .selectFrom('snapshots')
      .selectAll()
      .where('table_id', '=', id)
      .executeTakeFirst()
      .catch(asDamage);
  const pageAfter = (id: string, after: number) =>
    database
      .selectFrom('journal')
      .selectAll()
      .where('table_id', '=', id)
      .where('sequence', '>', after)
      .orderBy('sequence')
      .limit(ROWS_A_PAGE)
      .execute()
      .catch(asDamage);
  const sizesOfArchives = (id: string) =>
    archivesOf(id)
      .select(['last', 'steps', 'refusals', 'bytes'])
      .orderBy('last')
      .execute()
      .catch(asDamage);

  function moveToArchive(
    archive: Database['archives'],
    rows: readonly Database['journal'][],
    snapshot: Database['snapshots'] | undefined,
  ): Compilable[] {
    const { table_id: id, first, last } = archive;
    const fences = rows.filter(({ input }) => FENCE.test(input)).map(({ sequence }) => sequence);
    const moved = database
      .deleteFrom('journal')
      .where('table_id', '=', id)
      .where('sequence', '>=', first)
      .where('sequence', '<=', last);
    return [
      database.insertInto('archives').values(archive),
      fences.length > 0 ? moved.where('sequence', 'not in', fences) : moved,
      // A table that is in memory may have written a later one since.
      ...(snapshot
        ? [
            database
              .deleteFrom('snapshots')
              .where('table_id', '=', id)
              .where('sequence', '=', snapshot.sequence),
          ]
        : []),
    ];
  }

  // Rows move only from the journal and the snapshots to the archives, so those are read last for their content.
  // A size that is taken while they move is only too low, until the next load.
  return {
    async journalSize(id) {
      const archives = await sizesOfArchives(id);
      const { entries, refusals, bytes } = await database
        .selectFrom('journal')
        .select(({ fn }) => [
          fn.countAll().as('entries'),
          fn.count('refusal').as('refusals'),
          fn
            .sum(sql`octet_length(input) + octet_length(facts) + octet_length(patches)`)
            .filterWhere('refusal', 'is', null)
            .as('bytes'),
        ])
        .where('table_id', '=', id)
        .where('sequence', '>', archives.at(-1)?.last ?? 0)
        .executeTakeFirstOrThrow()
        .catch(asDamage);
      // PostgreSQL gives these as text.
      return {
        steps: Number(entries) - Number(refusals) + sum(archives, (one) => one.steps),
        bytes: Number(bytes) + sum(archives, (one) => one.bytes),
        refusals: Number(refusals) + sum(archives, (one) => one.refusals),
      };
    },

    async latestSnapshot(id) {
      const last = archivesOf(id).selectAll().orderBy('last', 'desc').limit(1);
      return snapshotFrom(
        (await snapshotRowOf(id)) ?? snapshotIn(await last.executeTakeFirst().catch(asDamage)),
      );
    },

    async entriesAfter(id, after) {
      const rows = await pageAfter(id, after);
      const gap = rows.findIndex(({ sequence }, at) => sequence !== after + at + 1);
      const next = archivesOf(id).selectAll().where('last', '>', after).orderBy('last').limit(1);
      const archive =
        rows.length === 0 || gap === 0 ? await next.executeTakeFirst().catch(asDamage) : undefined;
      if (archive) return entriesIn(archive).filter(({ sequence }) => sequence > after);
      return rows.slice(0, gap > 0 ? gap : undefined).map((row) => entryFrom(checkedEntry(row)));
    },

    async archive(id, latestVersion, pause) {
      if (await archivesOf(id).select('last').where('snapshot', 'is not', null).executeTakeFirst())
        return false;
      await pause();
      const snapshot = await snapshotRowOf(id);
      // What is damaged must not be sealed under a new checksum.
      const { sequence: reached } = snapshotFrom(snapshot);
      let last = (await sizesOfArchives(id)).at(-1)?.last ?? 0;
      let page = await pageAfter(id, last);
      while (page.length > 0) {
        const rows: Database['journal'][] = [];
        for (let pages = 0; pages < PAGES_AN_ARCHIVE && page.length > 0; pages++) {
          for (const row of page) {
            if (row.version > latestVersion)
              throw new UnreadableSave('newerSave', `entry ${row.sequence} is of a later version`);
            if (checkedEntry(row).sequence !== ++last)
              throw new UnreadableSave('damagedSave', `entry ${last} is missing`);
          }
          rows.push(...page);
          await pause();
          page = await pageAfter(id, last);
        }
        const final = page.length === 0 ? snapshot : undefined;
        if (final && last < reached)
          throw new UnreadableSave('damagedSave', 'its last entries are missing');
        await write(moveToArchive(await archiveRow(rows, final), rows, final));
      }
      return last > 0;
    },
  };
}
