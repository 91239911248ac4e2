// What a page and the server say to each other about the browser's player. The front page loads this.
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

export interface FrontPage {
  yours: OwnListing[];
  listed: Listing[];
}
