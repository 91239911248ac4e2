import { capitalised, clauses, listed } from '#client/kit/grammar.ts';
import type { Obstacle, Room } from '#shared/games/zombie-plague/content/map.ts';
import type { Direction, Square } from '#shared/games/zombie-plague/map/grid.ts';
import { percent, points, wounds } from '../nouns.ts';
import { placeWords } from './place-words.ts';

export const mapWords = {
  title: 'The map',
  lookAt: (name: string) => `Look at ${name}`,
  stairsTo: (square: Square) => `Stairs up to ${square}`,
  price: (cost: number, turns: number) =>
    turns > 1 ? `${points(cost)} · ${turns} rounds` : points(cost),
  odds: (cost: number, kill: number) => `${points(cost)} · ${percent(kill)} kill`,
  turnEnds: 'This turn',
  bite: (hit: boolean) => (hit ? 'Bitten' : 'Bite misses'),
  killed: 'Killed',
  wounded: 'Wound',
  turned: 'Turned',
  healed: 'Healed',

  square: (square: Square, room: Room | undefined) =>
    `${square}, ${room ? placeWords.rooms[room] : 'outdoors'}`,
  figure: (name: string, facing: Direction, hurt = 0) =>
    clauses([name, `facing ${placeWords.directions[facing]}`, hurt > 0 && wounds(hurt)]),
  cache: (square: Square, isTried: boolean, by: string[]) =>
    `${capitalised(placeWords.cache(square))}, ${isTried ? `searched${by.length > 0 ? ` by ${listed(by)}` : ''}` : 'not yet searched'}`,
  obstacle: (obstacle: Obstacle) =>
    `${capitalised(placeWords.obstacles[obstacle])}: stops feet, not bullets`,
  car: (riders: string[], isOpen: boolean) =>
    riders.length > 0
      ? `In the car: ${listed(riders)}`
      : `The car: ${isOpen ? 'empty' : 'it takes keys'}`,
  flare: (turns: number) => `A flare, zombie turns left: ${turns}`,
  cellarDoor: 'The stairs to the cellar',
  opening: (id: string, isBarricaded: boolean) =>
    `${capitalised(placeWords.opening(id))}, ${isBarricaded ? 'barricaded' : 'open'}`,
};

export const targetWords = {
  walk: (square: Square, cost: number) => `Go to ${square}: ${points(cost)}`,
  search: (square: Square) => `Search the ${placeWords.cache(square)}`,
  barricade: (opening: string, stands: boolean) =>
    `${stands ? 'Unbar' : 'Barricade'} the ${placeWords.opening(opening)}`,
  attack: (name: string, square: Square) => `Attack ${name} at ${square}`,
  trade: (name: string, square: Square) => `Trade with ${name} at ${square}`,
  bite: (name: string) => `Bite ${name}`,
  choose: (name: string, square: Square) => `Choose ${name} at ${square}`,
  place: (square: Square) => `Place on ${square}`,
  car: 'Go to the car',
};
