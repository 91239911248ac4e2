/** The fixed numbers of the rules that more than one topic needs. */

export const LAST_TURN = 9;
export const ROOM_SPACES = 7;
export const SENSE_RANGE = 4;
export const DISPLAY_SIZE = 8;
export const MOST_BARS = 3;
export const MOST_EXPLOSIVES = 6;
export const MOST_NET_CARDS = 6;
export const AMMO_BULLETS = 3;
export const ADRENALINE_CUBES = 7;
export const SUCCESSES_PER_DAMAGE = 3;

export const COUNTDOWN_MS = 3000;
/** V-45 */
export const JOIN_WINDOW_MS = 3000;
/** V-16 */
export const OVERTIME_MS = 10_000;
/** An action sent just before zero still counts if it arrives this much later. */
export const LAG_ALLOWANCE_MS = 500;
/** V-32: for each card turned face up. */
export const LATE_START_SECONDS = 15;
/** A call or a ping counts for the clock that it was made in, or this long before. */
export const CALL_BEFORE_CLOCK_MS = 20_000;
