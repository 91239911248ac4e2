import type { Refusal } from './answer.ts';
import type { TableStatus } from './state.ts';

export interface ListedSeat {
  name: string;
  bot: boolean;
  avatar: number;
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
  /** Why the visitor cannot take a seat. */
  closed?: Refusal;
  watchable: boolean;
  /** The `watchId` of the group's next table. */
  rematch?: string;
  /** Only while someone is connected to the table. */
  live?: { watching: number; stage?: string };
}
