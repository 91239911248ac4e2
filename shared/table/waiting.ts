// How long a table waits for a player. The front page's words use these, so this imports nothing.

/** How often the game pauses for one player who drops in mid-clock. */
export const DROP_PAUSES = 2;
/** How long after their return it goes on, so that everyone can get ready. */
export const RESUME_MS = 3000;
/** How long an untimed game waits for a player's move before the others may call in a bot. */
export const PACE_MINUTES = { live: 3, day: 1440, threeDays: 4320, none: Infinity };

export type Pace = keyof typeof PACE_MINUTES;

export const PACES = Object.keys(PACE_MINUTES) as Pace[];
