export const WOUND_DECK = { cards: 25, infectedFaces: 5, deepBacks: 4 };
