import type { PromptKind } from '#shared/zombie-plague/board.ts';
import type { Direction } from '#shared/zombie-plague/grid.ts';
import { isolated, nameList } from '../grammar.ts';
import { points, zombies } from './names.ts';
import { places } from './places.ts';

const edge = ([first, ...others]: readonly Direction[]): string =>
  first && others.length === 0 ? `the ${places.directions[first]} edge` : 'any edge';

/** What a newcomer is told to do now. */
export const advice = {
  turnOf: (name: string, left: number) => `${name}: ${points(left)}`,
  spent: 'No points left. End the turn, or undo.',
  attack: 'A zombie is in reach. Tap it to see the odds.',
  beset: 'A zombie is next to you. Tap it to turn and fight, or get away.',
  search: 'There is something to search straight ahead.',
  goSearch: 'Tap a gold Search square to head for it, or any square to see the way.',
  goInside: 'All is searched. Get indoors, and then board up behind you.',
  goBarricade: 'All is searched. Tap an outer door or window to barricade it.',
  goClear: 'Get everyone inside, and kill any zombie that got in.',
  inCar: 'Once every human is in the car, the one with the keys tries the engine.',
  truce: 'You are sealed in, and nerves are fraying. Arm yourself.',
  feud: 'Everybody is against everybody. Tap a human to attack.',

  arrive: (name: string) => `Place ${name}`,
  arriveHow: (edges: readonly Direction[]) =>
    `Tap a lit square on ${edge(edges)}, or take the suggested places.`,
  placeForMe: 'Place for me',
  spawn: (count: number) => `Spawn ${zombies(count)}`,
  spawnHow: (edges: readonly Direction[]) =>
    `Accept the suggested places and moves, or tap a lit square on ${edge(edges)}.`,
  horde: 'Move the horde',
  hordeHow: 'Accept the pink arrows, or tap a zombie to move it yourself first.',
  hordeSpent: 'Every zombie has moved. End the turn, or undo.',
  zombieHow: 'Tap a lit square to go there, or a human to bite. Accept moves the rest.',
};

const QUESTIONS: Record<PromptKind, (human: string) => string> = {
  discard: (human) => `${human} has two weapons, and must throw one away.`,
  trade: (human) => `${human} has been offered a trade.`,
  bitten: (human) => `${human} is bitten, and may have a card to play.`,
  goOver: (human) => `${human} has turned, and its player may join the zombies.`,
  carSquare: (human) => `The car is overrun, and ${human} needs a square.`,
};

export const waiting = {
  title: (players: string[]) => `Waiting for ${nameList(players)}`,
  question: (kind: PromptKind, human: string) => QUESTIONS[kind](human),
  arriving: (human: string) => `${human} is being placed.`,
  spawning: 'New zombies are being placed.',
  human: (human: string, left: number) => `${human} is acting, with ${points(left)} left.`,
  zombies: (player: string) => `${isolated(player)} is moving the zombies.`,
  withdraw: 'Withdraw the offer',
};
