import type { Patch } from 'immer';
import type { Refusal } from '#shared/table/answer.ts';
import type { TableStatus } from '#shared/table/state.ts';
import type { AddressedFact, TableInput, TableState } from './state.ts';

export interface TableRecord {
  /** The invitation. Whoever has it may take a seat. */
  id: string;
  watchId: string;
  game: string;
  seed: Uint8Array;
}

/** What can be said of a table without loading it. */
export interface TableSummary {
  status: TableStatus;
  listed: boolean;
  seats: { name: string; bot: boolean }[];
}

export type StoredTable = TableRecord & TableSummary;

export interface JournalEntry {
  sequence: number;
  /** The version of the game's state that the patches and facts are written in. */
  version: number;
  time: number;
  input: TableInput;
  facts: AddressedFact[];
  patches: Patch[];
  /** A refused command is journalled too, so that a repeat of it gets the same answer. */
  refusal?: Refusal;
}

export interface Snapshot {
  /** The state is as it stood after this entry. */
  sequence: number;
  version: number;
  state: TableState;
}

export interface Store {
  create(record: TableRecord, summary: TableSummary, snapshot: Snapshot): Promise<void>;
  /** By either of its ids. */
  find(id: string): Promise<StoredTable | undefined>;
  /** The newest listed tables that have not ended. */
  listed(limit: number): Promise<StoredTable[]>;
  /** All or nothing. It fails if the entry's sequence number is taken. */
  append(
    id: string,
    entry: JournalEntry,
    also: { summary?: TableSummary; snapshot?: Snapshot },
  ): Promise<void>;
  latestSnapshot(id: string): Promise<Snapshot>;
  entriesAfter(id: string, sequence: number): Promise<JournalEntry[]>;
  isHealthy(): Promise<boolean>;
  close(): Promise<void>;
}
