import type { Patch } from 'immer';
import type { AddressedFact } from './facts.ts';
import type { ListedSeat } from './listing.ts';

/** A finished game: applying the patches of each step, from `{}`, gives the state after it. */
export interface Replay {
  format: 'virus-lab-replay';
  game: string;
  seats: ListedSeat[];
  steps: { time: number; version: number; patches: Patch[]; facts: AddressedFact[] }[];
}
