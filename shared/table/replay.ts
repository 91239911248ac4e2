import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Patch } from 'immer';
import type { AddressedFact } from './facts.ts';
import type { ListedSeat } from './listing.ts';

export const REPLAY_FORMAT = 'virus-lab-replay';
/** The version of the file's own shape. Each step names the version of its game. */
export const REPLAY_VERSION = 1;

export interface ReplayStep {
  time: number;
  version: number;
  patches: Patch[];
  facts: AddressedFact[];
  /** Who made the move, if the step is one. Files from before this was written have none. */
  by?: { seat: number; bot: boolean };
}

interface Content {
  game: string;
  /** A seat is a `bot` only if no person made any of its moves. */
  seats: ListedSeat[];
  steps: ReplayStep[];
}

/** A finished game: applying the patches of each step, from `{}`, gives the state after it. */
export interface Replay extends Content {
  format: typeof REPLAY_FORMAT;
  formatVersion: number;
  /** It shows damage, and is no signature. */
  checksum: string;
}

export function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** It is of the values and not of the text, so an editor may lay the file out as it likes. */
export function checksumOf({ game, seats, steps }: Content): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([game, seats, steps], withSortedKeys))));
}
