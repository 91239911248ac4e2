export const EVENTS = {
  zombie: 5,
  zombies: 4,
  wander: 3,
  rations: 4,
  renew: 4,
  reset: 2,
  supplies: 4,
  nothing: 4,
};
export type EventCard = keyof typeof EVENTS;

export const SCROUNGE_CARDS = {
  discovery: 13,
  supplies1: 4,
  supplies2: 3,
  supplies3: 2,
  keepSearching: 5,
  zombie: 4,
  zombies: 3,
  hidden: 4,
  jackpot: 2,
};
export type ScroungeCard = keyof typeof SCROUNGE_CARDS;

export const SUPPLIES: Partial<Record<ScroungeCard, number>> = {
  supplies1: 1,
  supplies2: 2,
  supplies3: 3,
};

/** What a cargo's Discovery gives in place of a vehicle. */
export const IN_PLACE_OF_A_VEHICLE = 3;
