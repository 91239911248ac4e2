// Cards that are no longer dealt, as games under way still hold them.

const event = (name, effects) => ({
  name,
  tone: 'mixed',
  effects,
  trapMark: false,
  number: 1,
  exits: ['-2,5', '2,5'],
});

export const RETIRED_EVENTS = [
  event('Ruptured Lines', { trapHarm: 1 }),
  event('Smoke in the Halls', { shotPenalty: 2 }),
  event('Lockdown', { stationsOff: 1 }),
  event('Klaxons', { hearingRange: -4, seconds: -5 }),
  event('Spilled Archives', { searchCost: -1, hearingRange: 4 }),
  event('Backup Generator', { seconds: 15, trapHarm: -1 }),
  event('Clear Corridors', { flightWounds: -1 }),
];

export const RETIRED_BOSSES = [
  { name: 'The Forklift', hitPoints: 5, damage: 3, dodgeCost: 3, power: 'battering' },
  { name: 'The Autoclave', hitPoints: 4, damage: 3, dodgeCost: 2, power: 'blastproof' },
];
