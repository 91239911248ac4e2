import type { Refusal } from './answer.ts';
import type { KnownDeal, TableStatus } from './state.ts';

export interface ListedSeat {
  name: string;
  bot: boolean;
  avatar: number;
}

export interface Outcome {
  /** The seats that have won. It is empty if everyone lost. */
  winners: number[];
  /** By seat, in a game that has scores. */
  scores?: number[];
}

/** What a visitor is told of a finished game's deal, before playing it again. */
export interface DealListing {
  game: string;
  options: unknown;
  seats: number;
}

/** What a visitor is told of a table from outside. */
export interface Listing {
  /** The invitation if the visitor may take a seat, and otherwise the `watchId`. */
  id: string;
  watchId: string;
  game: string;
  status: TableStatus;
  options: unknown;
  seats: ListedSeat[];
  seatLimit: number;
  deal?: KnownDeal;
  untimed?: true;
  /** The game waits for the seat whose token the visitor showed. */
  awaited?: true;
  /** Why the visitor cannot take a seat. */
  closed?: Refusal;
  watchable: boolean;
  /** In a group's lists: it is of today's deal, which the member has yet to play, so its codes lead nowhere. */
  spoils?: true;
  /** Once it has ended, unless it was cut off. */
  outcome?: Outcome;
  /** The `watchId` of the table that the players have gone on to. */
  rematch?: string;
  /** Only while someone is connected to the table. */
  live?: { watching: number; stage?: string; turn?: number };
}
