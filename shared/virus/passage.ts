import { distinct, required, subsets, sum } from '#shared/lists.ts';
import type { Board, Creature, Room } from './board.ts';
import { effect } from './effects.ts';
import { type Cell, sideToward } from './grid.ts';
import { roomAt, tokenOn } from './map.ts';
import {
  anyHasPower,
  freeSpaces,
  groupIn,
  hasPower,
  heroesIn,
  isMinion,
  marchersIn,
  spacesOf,
  spacesTakenBy,
} from './occupants.ts';
import type { Squeeze } from './prompts.ts';

const WORTH_PER_BAR = 2;
const BATTERING_WORTH = 6;
const DESU_SPACES = spacesOf('desu');
const ROOM_BONUS: Record<string, number> = { plus1: 1, plus2: 2, plus3: 3, plus4: 4 };

/** V-52: the steps of these creatures, before any clover. */
export function paceOf(board: Board, group: readonly Creature[]): number {
  const runners = Number(anyHasPower(group, 'dog')) + Number(anyHasPower(group, 'swift'));
  return board.level + runners + effect(board, 'creatureSteps');
}

/** The steps with which the group in a room begins its move. */
export function stepsAllowed(board: Board, cell: Cell): number {
  return Math.max(0, paceOf(board, marchersIn(board, cell)) - roomAt(board, cell).slowed);
}

export function roomBonus(room: Room): number {
  return ROOM_BONUS[room.symbol ?? room.trap ?? ''] ?? 0;
}

export function barrierWorth(bars: number): number {
  return bars * WORTH_PER_BAR;
}

/** V-55 */
function groupWorth(group: readonly Creature[]): number {
  return sum(group, (one) => (hasPower(one, 'battering') ? BATTERING_WORTH : spacesOf(one.figure)));
}

/** Two choices that move the same kinds of creature are one choice. Each Boss is its own kind. */
function kindsOf(creatures: readonly Creature[]): string {
  return creatures
    .map((creature) => (creature.boss ? creature.id : creature.figure))
    .sort()
    .join();
}

/** The ways a group can enter a room. Desu goes first, pushing out as few minions as it must. */
function squeezes(board: Board, group: readonly Creature[], to: Cell): Squeeze[] {
  const ids = (creatures: readonly Creature[]): string[] => creatures.map(({ id }) => id);
  const free = freeSpaces(board, to);
  if (spacesTakenBy(group) <= free) return [{ entering: ids(group), pushed: [] }];

  const minions = groupIn(board, to).filter((creature) => isMinion(creature.figure));
  const desus = group
    .filter((creature) => hasPower(creature, 'desu'))
    .slice(0, Math.floor((free + minions.length) / DESU_SPACES));
  const left = free - spacesTakenBy(desus);
  const others = group.filter((creature) => !desus.includes(creature));
  const fillings = subsets(others).filter((chosen) => {
    const spare = Math.max(0, left) - spacesTakenBy(chosen);
    return (
      spare >= 0 && others.every((one) => chosen.includes(one) || spacesOf(one.figure) > spare)
    );
  });
  const pushings = subsets(minions).filter((pushed) => pushed.length === Math.max(0, -left));
  return distinct(fillings, kindsOf)
    .flatMap((filling) =>
      distinct(pushings, kindsOf).map((pushed) => ({
        entering: ids([...desus, ...filling]),
        pushed: ids(pushed),
      })),
    )
    .filter(({ entering }) => entering.length > 0);
}

export type Passage =
  | { stoppedBy: 'door' | 'barrier' | 'crowd' }
  | { stoppedBy?: undefined; breaks?: 'door' | 'barrier'; squeezes: Squeeze[] };

/** V-55: what happens when a group steps toward a connected room. */
export function passage(board: Board, group: readonly Creature[], from: Cell, to: Cell): Passage {
  const token = tokenOn(board, from, required(sideToward(from, to), 'side'));
  const obstacle = token?.closed ? 'door' : token?.kind === 'barrier' ? 'barrier' : undefined;
  if (obstacle) {
    const worth =
      obstacle === 'door' ? 1 + heroesIn(board, to).length : barrierWorth(token?.bars ?? 0);
    if (worth >= groupWorth(group)) return { stoppedBy: obstacle };
  }
  const ways = squeezes(board, group, to);
  return ways.length === 0 ? { stoppedBy: 'crowd' } : { breaks: obstacle, squeezes: ways };
}
