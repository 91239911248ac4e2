import { distinct, subsets, sum } from '#shared/lists.ts';
import type { Board, Creature } from '../board.ts';
import type { Cell } from '../map/grid.ts';
import {
  freeSpaces,
  groupIn,
  hasPower,
  isMinion,
  spacesOf,
  spacesTakenBy,
} from '../map/occupants.ts';
import type { Squeeze } from '../prompts.ts';

const WORTH_PER_BAR = 2;
const BATTERING_WORTH = 6;
const DESU_SPACES = spacesOf('desu');

export function barrierWorth(bars: number): number {
  return bars * WORTH_PER_BAR;
}

/** V-55 */
export function groupWorth(group: readonly Creature[]): number {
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
export function squeezesInto(board: Board, group: readonly Creature[], to: Cell): Squeeze[] {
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
