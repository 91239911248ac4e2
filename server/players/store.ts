import type { StoredTable, TablePlayer } from '#server/table/journal/store.ts';
import type { RecordLine, Result } from '#shared/table/player.ts';

export interface PlayerResult {
  playerHash: string;
  game: string;
  difficulty: string;
  seat: number;
  result: Result;
  endedAt: number;
}

/** Where a page of finished games ended. Two can end in one moment, so the time alone will not do. */
export interface Bookmark {
  endedAt: number;
  watchId: string;
}

export interface HistoryStore {
  /** The newest first. */
  historyOf(
    playerHash: string,
    limit: number,
    before?: Bookmark,
  ): Promise<(Pick<PlayerResult, 'seat' | 'result' | 'endedAt'> & { table: StoredTable })[]>;
  recordOf(playerHash: string): Promise<RecordLine[]>;
  /** Results, campaign wins and daily attempts. That of `today` only loses its name, or it could be made again. */
  eraseHistory(playerHash: string, today: string): Promise<void>;
  /** Every table that the player is not done with, the hidden ones too, and any other that they have opened since. */
  seatsOf(
    playerHash: string,
    openedSince: number,
  ): Promise<(Omit<TablePlayer, 'playerHash'> & { id: string })[]>;
  /** Whether anything is kept under this key. */
  isKnown(playerHash: string): Promise<boolean>;
  /** Gives all but the seats of one player to another, who keeps their own where both have one. */
  mergePlayer(from: string, into: string): Promise<void>;
}

/** A code that brings a player to another device. Only the code can unseal the key. */
export interface PlayerCode {
  codeHash: string;
  playerHash: string;
  sealedKey: string;
  expiresAt: number;
}

export interface PushSubscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
  /** The origin of the page that asked, which a push service wants as the sender's address. */
  site: string;
}

export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

export interface DeviceStore {
  /** Replaces the player's earlier code, and deletes all that are out of date. */
  savePlayerCode(code: PlayerCode, now: number): Promise<void>;
  findPlayerCode(codeHash: string, now: number): Promise<PlayerCode | undefined>;
  deletePlayerCode(codeHash: string): Promise<void>;

  /** Made with the database. */
  pushKeys(): Promise<PushKeys>;
  /** Past the limit, it takes the place of the player's oldest. */
  subscribe(playerHash: string, subscription: PushSubscription, now: number): Promise<void>;
  unsubscribe(playerHash: string, endpoint: string): Promise<void>;
  subscriptionsOf(playerHash: string): Promise<PushSubscription[]>;
  /** Those that no visit has renewed since. */
  deleteSubscriptionsBefore(time: number): Promise<void>;
}
