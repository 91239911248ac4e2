/** The game's name in the API. */
export const GAME = 'necro-virus';
