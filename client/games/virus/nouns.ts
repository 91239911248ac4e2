import { plural } from '#client/kit/grammar.ts';
import type { Side } from '#shared/games/virus/map/grid.ts';
import type { RoomColour, RoomSymbol, Trap } from '#shared/games/virus/vocabulary.ts';

/** The words that the other topics build their sentences from. */
const NOUNS = {
  cube: { one: 'cube', other: 'cubes' },
  bullet: { one: 'bullet', other: 'bullets' },
  clover: { one: 'clover', other: 'clovers' },
  book: { one: 'book', other: 'books' },
  heart: { one: 'heart', other: 'hearts' },
  shield: { one: 'shield', other: 'shields' },
  adrenaline: { one: 'adrenaline', other: 'adrenaline' },
  explosive: { one: 'explosive', other: 'explosives' },
  breach: { one: 'breach', other: 'breaches' },
  door: { one: 'door', other: 'doors' },
  barrier: { one: 'barrier', other: 'barriers' },
  bar: { one: 'bar', other: 'bars' },
  smoke: { one: 'smoke bomb', other: 'smoke bombs' },
  resolution: { one: 'Resolution token', other: 'Resolution tokens' },
  hitPoint: { one: 'hit point', other: 'hit points' },
  card: { one: 'card', other: 'cards' },
  clue: { one: 'clue', other: 'clues' },
  creature: { one: 'creature', other: 'creatures' },
  dodge: { one: 'dodge', other: 'dodges' },
  hiddenClue: { one: 'hidden clue', other: 'hidden clues' },
  leader: { one: 'Leader', other: 'Leaders' },
  minion: { one: 'minion', other: 'minions' },
  opening: { one: 'opening', other: 'openings' },
  piece: { one: 'piece', other: 'pieces' },
  point: { one: 'point', other: 'points' },
  room: { one: 'room', other: 'rooms' },
  step: { one: 'step', other: 'steps' },
  throw: { one: 'throw', other: 'throws' },
  kill: { one: 'kill', other: 'kills' },
  success: { one: 'success', other: 'successes' },
  wound: { one: 'wound', other: 'wounds' },
};
export type Noun = keyof typeof NOUNS;

/** In the form that goes with a number. */
export function noun(thing: Noun, amount = 1): string {
  return plural(amount, NOUNS[thing]);
}

export function counted(amount: number, thing: Noun): string {
  return `${amount} ${noun(thing, amount)}`;
}

/** When the heroes stop acting, in a game with a clock or without. */
export function phaseEnd(clocked: boolean): string {
  return clocked ? '0:00' : 'the phase’s end';
}

export const COLOURS: Record<RoomColour, string> = {
  red: 'red',
  yellow: 'yellow',
  blue: 'blue',
  green: 'green',
  multi: 'multicolour',
};

export const MULTICOLOUR =
  'It counts as whichever colour suits you, and for clues as every colour.';

export const SIDES: Record<Side, string> = {
  north: 'north',
  east: 'east',
  south: 'south',
  west: 'west',
};

export const FEATURES: Record<RoomSymbol | Trap | 'exit', { name: string; use: string }> = {
  exit: { name: 'Exit', use: 'Activate it to open the way out in Start.' },
  firstAid: { name: 'First Aid', use: 'Turns a deep wound into a normal one.' },
  ammo: { name: 'Ammo', use: 'Gives 3 bullets.' },
  net: { name: 'Net', use: 'Gives 2 extra room cards.' },
  plus1: { name: '+1', use: 'Creatures that enter move 1 more.' },
  plus2: { name: '+2', use: 'Creatures that enter move 2 more.' },
  teleport: { name: 'Teleport', use: 'For 1 cube, a hero moves to any other teleport room.' },
  rotating: {
    name: 'Rotation',
    use: 'If anyone is in it when the Lead passes, it slides away with them.',
  },
  computer: { name: 'Computer', use: 'Shut it down for a cube, a book and an explosive.' },
  blank: { name: 'a dud', use: 'This trap does nothing.' },
  laser: { name: 'lasers', use: '1 damage on entering, and for starting a turn in it.' },
  gas: { name: 'gas', use: 'A face-down wound on entering, and for starting a turn in it.' },
  plus3: { name: 'a +3 chute', use: 'Creatures that enter move 3 more.' },
  plus4: { name: 'a +4 chute', use: 'Creatures that enter move 4 more.' },
  times2: { name: 'a nest of 2', use: 'It released its minions when it was laid.' },
  times3: { name: 'a nest of 3', use: 'It released its minions when it was laid.' },
};
