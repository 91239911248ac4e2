export const WOUND_DECK = { cards: 25, infectedFaces: 2, deepBacks: 4 };

/** Only in games that were dealt it. */
export const OLD_WOUND_DECK = { ...WOUND_DECK, infectedFaces: 5 };
