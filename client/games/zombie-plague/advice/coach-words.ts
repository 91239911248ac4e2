export const coachWords = {
  topics: { arrive: 'Arrive', move: 'Move', search: 'Search', zombies: 'The zombies', win: 'Win' },
  hide: 'Hide the coach',
  order:
    'You play the survivors, who act one after another. Any order will do: press the green button.',
  arrive: 'They come in at the edge of the map. Press Place for me.',
  walk: 'Each survivor has 4 points a turn, for steps and quarter turns. Tap the gold square under the arrow to head for it.',
  plan: 'The map shows the way, and this panel what it costs. Tap the same place again, or press the green button.',
  spent: 'That is all for this survivor. Press End turn. A long walk is offered again next round.',
  zombies:
    'Press End turn. Then 2 zombies arrive, and each zombie has 2 points to come at you and bite.',
  search:
    'A gold square is straight ahead. Press Search: it may give a weapon, the car’s keys or a nasty surprise.',
  searchOn:
    'Every gold square must be searched before the house can be sealed. Split up: tap the one under the arrow.',
  beset: (isArmed: boolean) =>
    isArmed
      ? 'A zombie is next to you. Tap it to see the odds, and again to attack.'
      : 'A zombie is next to you, and bare hands kill 1 time in 36. You are twice as fast: tap a square to get away.',
  win: 'From here you are on your own. Search all, get indoors, and barricade each door and window. Or find the keys and drive off.',
};
