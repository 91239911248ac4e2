import { crc32 } from 'node:zlib';
import {
  type JournalEntry,
  type Snapshot,
  type StoredTable,
  type TableSummary,
  UnreadableSave,
} from '#server/table/journal/store.ts';
import type { TableStatus } from '#shared/table/state.ts';
import type { Database } from './schema.ts';

// A database does not notice a changed byte inside a value, and a game would play on from it.

export function entryChecksum(row: Omit<Database['journal'], 'checksum' | 'saved_at'>): number {
  const { table_id, sequence, time, input, facts, patches, refusal } = row;
  return crc32([table_id, sequence, time, input, facts, patches, refusal].join('\n'));
}

export function snapshotChecksum({
  table_id,
  sequence,
  state,
}: Omit<Database['snapshots'], 'checksum'>): number {
  return crc32([table_id, sequence, state].join('\n'));
}

export function summaryColumns(table: TableSummary) {
  const { status, ...rest } = table;
  return { status, listed: Number(table.access.listed), summary: JSON.stringify(rest) };
}

/** Nothing if the row is damaged. */
export function tableFrom(row: Database['tables']): StoredTable | undefined {
  try {
    const summary = JSON.parse(row.summary);
    if (
      !Array.isArray(summary.seats) ||
      !summary.access ||
      !summary.options ||
      !/^[\da-f]{64}$/.test(row.seed)
    )
      return undefined;
    return {
      id: row.id,
      watchId: row.watch_id,
      game: row.game,
      seed: Buffer.from(row.seed, 'hex'),
      status: row.status as TableStatus,
      ...summary,
    };
  } catch {
    return undefined;
  }
}

export function snapshotRow(
  id: string,
  { sequence, version, state }: Snapshot,
): Database['snapshots'] {
  const row = { table_id: id, sequence, version, state: JSON.stringify(state) };
  return { ...row, checksum: snapshotChecksum(row) };
}

export function snapshotFrom(row: Database['snapshots'] | undefined): Snapshot {
  if (!row || row.checksum !== snapshotChecksum(row))
    throw new UnreadableSave('damagedSave', `its snapshot is ${row ? 'damaged' : 'missing'}`);
  return { sequence: row.sequence, version: row.version, state: JSON.parse(row.state) };
}

export function entryRow(
  id: string,
  { sequence, version, time, input, facts, patches, refusal, savedAt }: JournalEntry,
): Database['journal'] {
  const row = {
    table_id: id,
    sequence,
    version,
    time,
    input: JSON.stringify(input),
    facts: JSON.stringify(facts),
    patches: JSON.stringify(patches),
    refusal: refusal ? JSON.stringify(refusal) : null,
  };
  return { ...row, saved_at: savedAt, checksum: entryChecksum(row) };
}

export function checkedEntry(row: Database['journal']): Database['journal'] {
  if (row.checksum === entryChecksum(row)) return row;
  throw new UnreadableSave('damagedSave', `entry ${row.sequence} is damaged`);
}

/** A load needs the facts and patches of only the last few entries. */
export function entryFrom(row: Omit<Database['journal'], 'table_id' | 'checksum'>): JournalEntry {
  const { sequence, version, time, input, facts, patches, refusal } = row;
  return {
    sequence,
    version,
    time,
    savedAt: row.saved_at,
    input: JSON.parse(input),
    refusal: refusal === null ? undefined : JSON.parse(refusal),
    get facts() {
      return JSON.parse(facts);
    },
    get patches() {
      return JSON.parse(patches);
    },
  };
}

/** What counts toward the limit on a game. */
export function bytesOf({
  input,
  facts,
  patches,
}: Pick<Database['journal'], 'input' | 'facts' | 'patches'>): number {
  return Buffer.byteLength(input) + Buffer.byteLength(facts) + Buffer.byteLength(patches);
}
