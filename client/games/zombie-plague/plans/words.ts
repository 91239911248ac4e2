import { clauses, listed, plural } from '#client/kit/grammar.ts';
import type { Effect } from '#shared/games/zombie-plague/combat/attack-chart.ts';
import type { CardName } from '#shared/games/zombie-plague/content/cards.ts';
import type { Room } from '#shared/games/zombie-plague/content/map.ts';
import type { Direction, Square } from '#shared/games/zombie-plague/map/grid.ts';
import { WINDOW_COST } from '#shared/games/zombie-plague/numbers.ts';
import { cardWords } from '../cards/words.ts';
import { placeWords } from '../map/place-words.ts';
import { atLeast, percent, points } from '../nouns.ts';

const DEEDS = {
  search: 'a search',
  barricade: 'a barricade',
  unbarricade: 'unbarring',
  attack: 'an attack',
  trade: 'a trade',
  bite: 'a bite',
  use: 'a card',
  startEngine: 'a try',
};

interface Walk {
  steps: number;
  windows: number;
  quarterTurns: number;
  cost: number;
  turns: number;
  deed?: keyof typeof DEEDS;
}

function walk({ steps, windows, quarterTurns, cost, turns, deed }: Walk): string {
  const way = clauses([
    steps > 0 && `${steps} ${plural(steps, { one: 'step', other: 'steps' })}`,
    windows > 0 &&
      `${windows} ${plural(windows, { one: 'window', other: 'windows' })} for ${windows * WINDOW_COST}`,
    quarterTurns > 0 &&
      `${quarterTurns} ${plural(quarterTurns, { one: 'quarter turn', other: 'quarter turns' })}`,
  ]);
  const parts = way ? clauses([way, deed && DEEDS[deed]]) : 'From here';
  return `${parts}: ${points(cost)}${turns > 1 ? `, over ${turns} rounds` : ''}.`;
}

export const planWords = {
  titles: {
    place: (name: string, square: Square) => `Place ${name} on ${square}`,
    walk: (square: Square) => `Go to ${square}`,
    turn: 'Turn on the spot',
    car: 'Get into the car',
    search: (square: Square) => `Search the ${placeWords.cache(square)}`,
    barricade: (opening: string) => `Barricade the ${placeWords.opening(opening)}`,
    unbarricade: (opening: string) => `Unbar the ${placeWords.opening(opening)}`,
    attack: (names: string[]) => `Attack ${listed(names)}`,
    trade: (name: string) => `Trade with ${name}`,
    bite: (name: string) => `Bite ${name}`,
    startEngine: 'Try the engine',
  },
  confirm: {
    place: 'Place',
    walk: 'Go',
    setOut: 'Set out',
    search: 'Search',
    barricade: 'Build',
    unbarricade: 'Unbar',
    attack: 'Attack',
    trade: 'Trade',
    bite: 'Bite',
    use: 'Play',
    startEngine: 'Roll',
  },
  confirmLabel: (verb: string) => `${verb} now`,
  walk,
  chooseFacing: 'Choose a facing, or tap the square again.',
  facing: (facing: Direction, cost?: number) =>
    `Face ${placeWords.directions[facing]}${cost === undefined ? '' : `: ${points(cost)}`}`,
  noFacing: 'It cannot end up facing that way.',
  from: (room: Room | undefined) => `From ${room ? placeWords.rooms[room] : 'outside'}`,
  unarmed: 'Unarmed',
  asBat: 'As a bat',
  cancel: 'Cancel',
  biteOdds: (roll: number | undefined, armour: CardName | undefined, hasHidden: boolean) =>
    roll === undefined
      ? `The ${cardWords.name(armour)} stops every bite from this side.`
      : `A bite hits on ${atLeast(roll)}${armour ? `, because of the ${cardWords.name(armour)}` : hasHidden ? ', unless a hidden card stops it' : ''}.`,
  engineOdds: (roll: number) => `It starts on ${atLeast(roll)}.`,
  endangers: (names: string[]) => `It would hit ${listed(names)} too!`,
  breaks: (opening: string) => `It breaks through the ${placeWords.opening(opening)}.`,
  onlyShoves: 'Only a head hit kills a human. A body hit just shoves.',
  noWay: 'There is no way to get there from here.',
  tooWeak: (cost: number) =>
    `Taking it down costs ${points(cost)} in one turn, and this human never has so many.`,
  beyondZombie: (left: number) => `This zombie cannot get there with its ${points(left)}.`,
};

const effects: Record<Effect, string> = {
  kill: 'Kill',
  shove: 'Shove',
  miss: 'Miss',
  fumble: 'Fumble',
};

export const oddsWords = {
  effects,
  of: (effect: Effect, chance: number) => `${effects[effect]} ${percent(chance)}`,
  die: (face: number) => `A die showing ${face}`,
};
