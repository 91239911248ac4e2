import { isolated, listed, nameList } from '#client/kit/grammar.ts';
import type { PromptKind, Refuge } from '#shared/games/zombie-plague/board.ts';
import type { CardName } from '#shared/games/zombie-plague/content/cards.ts';
import type { Direction, Square } from '#shared/games/zombie-plague/map/grid.ts';
import { CROWD } from '#shared/games/zombie-plague/numbers.ts';
import { cardWords } from '../cards/words.ts';
import { placeWords } from '../map/place-words.ts';
import { atLeast, points, zombies } from '../nouns.ts';

/** So many places are still named one by one. */
const FEW = 2;

const edge = ([first, ...others]: readonly Direction[]): string =>
  first && others.length === 0 ? `the ${placeWords.directions[first]} edge` : 'any edge';

/** What a newcomer is told to do now. */
export const adviceWords = {
  turnOf: (name: string, left: number) => `${name}: ${points(left)}`,
  spent: 'No points left. End the turn, or undo.',
  attack: 'A zombie is in reach. Tap it to see the odds.',
  beset: 'A zombie is next to you. Tap it to turn and fight, or get away.',
  search: 'There is something to search straight ahead.',
  opening:
    'To win, search the house and seal it, or find the car’s keys. Tap a gold square to search.',
  onTheWay: 'That is as far as this turn goes. End it, and go on in the next.',
  goSearch: (left: Square[]) =>
    left.length > FEW
      ? 'Tap a gold Search square to head for it, or any square to see the way.'
      : `Still to search: ${listed(left.map((square) => `the ${placeWords.cache(square)}`))}. Tap a gold square to head for it.`,
  searchBelow: (stairs: Square) =>
    `Only the cellar is still to search. Go to the stairs on ${stairs}, and press Stairs.`,
  goDown: (stairs: Square) =>
    `All is searched. Go to ${stairs} and press Stairs. Seal the cellar once everyone is down.`,
  goInside: (refuge: Refuge) =>
    `All is searched. Get into the ${placeWords.refuge(refuge)}, and seal it once everyone is in.`,
  shutOut: (refuge: Refuge) =>
    `You are shut out of the ${placeWords.refuge(refuge)}. A barricade has to come down.`,
  awaitOthers: (refuge: Refuge, humans: string[]) =>
    `The ${placeWords.refuge(refuge)} must wait for ${listed(humans)}. Leave the way in clear.`,
  leaveWayIn: (refuge: Refuge, humans: string[]) =>
    `Barricade the ${placeWords.refuge(refuge)}, but leave a way in for ${listed(humans)}.`,
  goBarricade: (refuge: Refuge, open: string[]) =>
    open.length > FEW
      ? `To win, barricade the ${open.length} open ways into the ${placeWords.refuge(refuge)}. Tap a door or a window.`
      : `To win, barricade ${listed(open.map((id) => `the ${placeWords.opening(id)}`))}.`,
  sealAndClear: (refuge: Refuge) =>
    `To win, barricade the ${placeWords.refuge(refuge)} and kill every zombie indoors.`,
  goClear: (intruders: string[]) => `No zombie may be left inside. Kill ${listed(intruders)}.`,

  driveOrSearch: 'The keys are found. Tap the car to head for it, or a gold square to search on.',
  joinRiders: 'The car cannot leave without you. Tap it to get in.',
  awaitRiders: (humans: string[]) => `The car cannot leave without ${listed(humans)}.`,
  awaitDriver: (human: string) => `${human} has the keys. Trade for them, or end the turn.`,
  engine: (roll: number) => `Try the engine: ${atLeast(roll)} wins.`,
  keysOn: (zombie: string) => `${zombie} has the keys. Whoever kills it gets them.`,
  noKeys: 'No human has the keys, so the car will not start.',
  overrun: (crowd: number, near: number) =>
    `${CROWD} linked zombies at a door turn every rider. There: ${crowd}. Close by: ${near}.`,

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
  byHandHow: 'Move them in the way that is worst for you. The pink arrows suggest one.',
  hordeSpent: 'Every zombie has moved. End the turn, or undo.',
  zombieHow:
    'Tap a lit square to go there, or a human to bite. The others can then follow their arrows.',
  biteHow: 'A human is straight ahead. Tap it to bite.',
  ownZombieHow: 'Tap a lit square to go there, or a human to bite, or accept the pink arrows.',
  accept: 'Accept moves',
  acceptHint: 'Every zombie that you have yet to move follows its arrows, and the turn ends.',
};

export const hintWords = {
  ask: 'Ask for a hint',
  play: (face: CardName | undefined) => `Hint: play the ${cardWords.name(face)}.`,
  endTurn: 'Hint: stay here, and end the turn.',
};

const QUESTIONS: Record<PromptKind, (human: string) => string> = {
  discard: (human) => `${human} has two weapons, and must throw one away.`,
  trade: (human) => `${human} has been offered a trade.`,
  bitten: (human) => `${human} is bitten, and may have a card to play.`,
  goOver: (human) => `${human} has turned, and its player may join the zombies.`,
  carSquare: (human) => `The car is overrun, and ${human} needs a square.`,
};

export const waitingWords = {
  title: (players: string[]) => `Waiting for ${nameList(players)}`,
  question: (kind: PromptKind, human: string) => QUESTIONS[kind](human),
  arriving: (human: string) => `${human} is being placed.`,
  spawning: 'New zombies are being placed.',
  figure: (figure: string, left: number) => `${figure} is acting, with ${points(left)} left.`,
  zombies: (player: string) => `${isolated(player)} is moving the zombies.`,
  beaten: 'The zombies have lost, and move no more. The humans play on for who survives.',
  withdraw: 'Withdraw the offer',
};
