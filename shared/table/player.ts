// What a page and the server say to each other about the browser's player. The front page loads this.
import type { OwnGroup } from './groups.ts';
import type { Listing } from './listing.ts';

/** A page sends its key in this header only where the browser will keep no cookie. */
export const PLAYER_KEY_HEADER = 'x-player-key';
export const PLAYER_KEY_BYTES = 32;
/** In one request. Each may have a table to load. */
export const MOST_SEATS_CLAIMED = 20;

/** A seat whose token the browser has stored. It has no `openedAt` if it is not among "Your games". */
export interface StoredSeat {
  id: string;
  token: string;
  openedAt?: number;
}

export interface OwnListing extends Listing {
  openedAt: number;
  /** The player has no seat there any more, since a host's code took it. */
  displaced?: true;
}

/** A game that was cut off has `none`. */
export type Result = 'won' | 'lost' | 'none';

export interface FinishedGame extends Listing {
  seat: number;
  result: Result;
  endedAt: number;
}

/** Finished games are listed so many at a time. */
export const HISTORY_PAGE = 20;

export interface RecordLine {
  game: string;
  difficulty: string;
  played: number;
  won: number;
}

export interface FrontPage {
  /** Those that wait for the player come first. */
  yours: OwnListing[];
  /** The last few. */
  finished: FinishedGame[];
  groups: OwnGroup[];
  listed: Listing[];
}
