// An archive's `entries` are Brotli of one line for each journal row, with tabs between its columns.
// A line has no number, and gives its two times by how far they moved, which is mostly by the same.
// JSON text holds neither a tab nor a line break. Its `snapshot` is Brotli of the snapshot's row as JSON.
import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, constants, crc32 } from 'node:zlib';
import { type JournalEntry, UnreadableSave } from '#server/table/journal/store.ts';
import { required, sum } from '#shared/lists.ts';
import { bytesOf, entryFrom } from './rows.ts';
import type { Database } from './schema.ts';

type Archive = Database['archives'];
type Row = Database['journal'];

/** The two above it save a tenth more, and take many times as long. */
const QUALITY = 9;

/** It runs on another thread. */
function compress(text: string): Promise<Buffer> {
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: QUALITY,
    [constants.BROTLI_PARAM_SIZE_HINT]: text.length,
  };
  return promisify(brotliCompress)(text, { params });
}

function checksumOf({
  table_id,
  first,
  last,
  snapshot,
  entries,
}: Omit<Archive, 'checksum'>): number {
  return crc32(entries, crc32(snapshot ?? '', crc32(`${table_id} ${first} ${last}`)));
}

function unpack(archive: Archive, part: Uint8Array): string {
  if (archive.checksum !== checksumOf(archive))
    throw new UnreadableSave('damagedSave', `its archive from entry ${archive.first} is damaged`);
  return brotliDecompressSync(part, { chunkSize: 2 ** 18 }).toString();
}

export async function archiveRow(
  rows: readonly Row[],
  snapshot: Database['snapshots'] | undefined,
): Promise<Archive> {
  const [first, last] = [required(rows[0], 'entry'), required(rows.at(-1), 'entry')];
  const lines = rows.map((row, at) => {
    const before = rows[at - 1] ?? { time: 0, saved_at: 0 };
    const played = row.time - before.time;
    const drift = row.saved_at - before.saved_at - played;
    return [row.version, played, drift, row.input, row.facts, row.patches, row.refusal].join('\t');
  });
  const accepted = rows.filter(({ refusal }) => refusal === null);
  const archive = {
    table_id: first.table_id,
    first: first.sequence,
    last: last.sequence,
    steps: accepted.length,
    refusals: rows.length - accepted.length,
    bytes: sum(accepted, bytesOf),
    saved_at: last.saved_at,
    entries: await compress(lines.join('\n')),
    snapshot: snapshot ? await compress(JSON.stringify(snapshot)) : null,
  };
  return { ...archive, checksum: checksumOf(archive) };
}

export function entriesIn(archive: Archive): JournalEntry[] {
  let [time, savedAt] = [0, 0];
  return unpack(archive, archive.entries)
    .split('\n')
    .map((line, at) => {
      const [version, played, drift, input = '', facts = '', patches = '', refusal] =
        line.split('\t');
      time += Number(played);
      savedAt += Number(played) + Number(drift);
      return entryFrom({
        sequence: archive.first + at,
        version: Number(version),
        time,
        saved_at: savedAt,
        input,
        facts,
        patches,
        refusal: refusal || null,
      });
    });
}

export function snapshotIn(archive: Archive | undefined): Database['snapshots'] | undefined {
  return archive?.snapshot ? JSON.parse(unpack(archive, archive.snapshot)) : undefined;
}
