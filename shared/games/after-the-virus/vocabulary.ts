export const HAND_SIZE = 5;

/** What a short zombie pile costs (AV-16). */
export const SHORTFALL_PENALTY = 2;

export const SLOTS = ['leg', 'arm', 'brain'] as const;
export type Slot = (typeof SLOTS)[number];

export const CALLS = ['help', 'fine', 'canHelp', 'wait', 'goalMet', 'thanks'] as const;
export type Call = (typeof CALLS)[number];
