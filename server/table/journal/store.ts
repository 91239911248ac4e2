import type { Patch } from 'immer';
import type { Pause } from '#server/background.ts';
import type { DailyGame, DailyStore } from '#server/daily/store.ts';
import type { GroupStore } from '#server/groups/store.ts';
import type { DeviceStore, HistoryStore, PlayerResult } from '#server/players/store.ts';
import type { Refusal } from '#shared/table/answer.ts';
import type { AddressedFact } from '#shared/table/facts.ts';
import type { ListedSeat, Outcome } from '#shared/table/listing.ts';
import type { ChatLine } from '#shared/table/protocol.ts';
import type { TableStatus } from '#shared/table/state.ts';
import type { SeatHolder, TableIds, TableInput, TableState } from '../state.ts';

export interface TableRecord extends TableIds {
  game: string;
  seed: Uint8Array;
}

/** What can be said of a table without loading it. */
export interface TableSummary
  extends Pick<TableState, 'status' | 'options' | 'deal' | 'access' | 'group'> {
  seats: ListedSeat[];
  /** The token hashes of those whom an untimed game waits for. An old row has no list. */
  awaited?: string[];
  /** The `watchId` of the table that the players have gone on to. */
  rematch?: string;
  /** The code that has replaced its id as the invitation. */
  invitation?: string;
  /** The hashes of their keys. */
  blocked?: string[];
  outcome?: Outcome;
}

export type StoredTable = TableRecord & TableSummary;

/** A browser that has a seat at a table, or had one until a host's code took it. */
export interface TablePlayer extends Required<SeatHolder> {
  displaced: boolean;
  /** There is nothing more for it to come back for. */
  done: boolean;
  /** What it has won there, in a game with a campaign. */
  win?: { game: string; name: string };
}

/** A table as one of its players has it on the front page. */
export interface PlayersTable extends Pick<TablePlayer, 'tokenHash' | 'displaced'> {
  table: StoredTable;
  openedAt: number;
}

/** What follows from a table's state, and is written with the entry that changes it. */
export interface Derived {
  summary?: TableSummary;
  players?: readonly TablePlayer[];
  endedAt?: number;
  results?: readonly PlayerResult[];
  daily?: DailyGame;
}

/** The key of the spectator's browser is kept with a line, and never sent. A deleted line has no text. */
export interface StoredLine extends Omit<ChatLine, 'speaker'> {
  playerHash?: string;
}

/** What a table's journal holds. `steps` are the accepted inputs, and `bytes` are theirs. */
export interface JournalSize {
  steps: number;
  bytes: number;
  refusals: number;
}

/** One that is read from the store parses its facts and patches each time that they are asked for. */
export interface JournalEntry {
  sequence: number;
  /** The version of the game's state that the patches and facts are written in. */
  version: number;
  /** Game time, and the time of day at which it was saved. */
  time: number;
  savedAt: number;
  input: TableInput;
  facts: AddressedFact[];
  patches: Patch[];
  /** A table's first refused commands are journalled too, so that a repeat gets the same answer. */
  refusal?: Refusal;
}

export interface Snapshot {
  /** The state is as it stood after this entry. */
  sequence: number;
  version: number;
  state: TableState;
}

/** A code that moves the seat of this token, at this table, to another device. */
export interface Transfer {
  codeHash: string;
  id: string;
  tokenHash: string;
  expiresAt: number;
  /** The host made it, and not the seat's own player. */
  byHost: boolean;
}

/** One table's save cannot be used, though the store is well. It says nothing of what is in it. */
export class UnreadableSave extends Error {
  /** Its watch code, for the log. */
  table?: string;

  constructor(
    readonly code: 'damagedSave' | 'newerSave' | 'olderSave',
    detail: string,
  ) {
    super(detail);
  }

  /** For a `catch`: names the table in a fault of this kind, and passes any fault on. */
  static at({ watchId }: Pick<TableIds, 'watchId'>): (error: unknown) => never {
    return (error) => {
      if (error instanceof UnreadableSave) error.table = watchId;
      throw error;
    };
  }
}

/** A line of the list of everything in the store. It can be had even of a damaged save. */
export interface InventoryRow extends TableIds {
  game: string;
  status: TableStatus;
  lastSavedAt: number;
  /** Nothing if the table's own row is damaged. */
  summary?: TableSummary;
  isArchived: boolean;
}

export interface Store extends HistoryStore, DeviceStore, GroupStore, DailyStore {
  create(
    record: TableRecord,
    summary: TableSummary,
    snapshot: Snapshot,
    now: number,
    players?: readonly TablePlayer[],
  ): Promise<void>;
  /** By any of its codes. */
  find(id: string): Promise<StoredTable | undefined>;
  /** The newest listed tables that have not ended. Damaged ones are left out. */
  listed(limit: number): Promise<StoredTable[]>;
  /** All or nothing. It fails if the entry's sequence number is taken. Gives the entry's bytes. */
  append(id: string, entry: JournalEntry, also: Derived & { snapshot?: Snapshot }): Promise<number>;
  journalSize(id: string): Promise<JournalSize>;
  latestSnapshot(id: string): Promise<Snapshot>;
  /** The next few hundred, archived or not. There are none only at the journal's end. */
  entriesAfter(id: string, sequence: number): Promise<JournalEntry[]>;
  /**
   * Moves a finished game's entries and snapshot into compressed rows, from which they read as before.
   * Each write leaves the save whole. It says whether there was anything to move.
   */
  archive(id: string, latestVersion: number, pause: Pause): Promise<boolean>;
  /** Those that the player is not done with and has not hidden, the last opened first. */
  tablesOf(playerHash: string, limit: number): Promise<PlayersTable[]>;
  /** Puts the table on the player's list, in the order of this time. */
  markOpened(playerHash: string, id: string, openedAt: number): Promise<void>;
  /** Takes it off the list until it is next opened. */
  hideTable(playerHash: string, id: string): Promise<void>;
  /** The names of a player's wins in a game's campaign. They outlive their tables. */
  winsOf(playerHash: string, game: string): Promise<string[]>;
  /** Oldest first. */
  chatOf(id: string): Promise<StoredLine[]>;
  /** Adds a line, and deletes the one of that number in its channel to make room. */
  appendChat(id: string, line: StoredLine, replacing: number | undefined): Promise<void>;
  /** Its number stays taken. */
  blankChat(id: string, line: Pick<ChatLine, 'channel' | 'number'>): Promise<void>;
  /** Replaces any earlier code for the seat, and deletes all that are out of date. */
  saveTransfer(transfer: Transfer, now: number): Promise<void>;
  findTransfer(codeHash: string, now: number): Promise<Transfer | undefined>;
  /** In the order of their ids, from the one after this on. */
  inventory(afterId: string, limit: number): Promise<InventoryRow[]>;
  /** Whether a table has this code, damaged or not. */
  has(code: string): Promise<boolean>;
  /** By any of its codes, with all that belongs to it. Says whether there was one. */
  delete(id: string): Promise<boolean>;
  /** Whether this was an id of a table that has been deleted. */
  wasDeleted(id: string): Promise<boolean>;
  /** Clears away what deleted tables have left behind. It is slow, so call it once after many. */
  purge(): Promise<void>;
  /** Made with the database, and never sent anywhere. The daily deals follow from it. */
  dailySecret(): Promise<Uint8Array>;
  isHealthy(): Promise<boolean>;
  close(): Promise<void>;
}
