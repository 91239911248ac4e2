import { sum } from '#shared/lists.ts';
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

/**
 * The ways to choose creatures that take up no more than these spaces. Two choices that move the
 * same kinds of creature are one, so the first of a kind go first. Each Boss is its own kind.
 */
function choicesAmong(creatures: readonly Creature[], spaces: number): Creature[][] {
  const choices: Creature[][] = [[]];
  const lastOfKind = new Map<string, Creature>();
  for (const creature of creatures) {
    const kind = creature.boss ? creature.id : creature.figure;
    const ahead = lastOfKind.get(kind);
    lastOfKind.set(kind, creature);
    const room = spaces - spacesOf(creature.figure);
    const open = choices.filter(
      (chosen) => (!ahead || chosen.includes(ahead)) && spacesTakenBy(chosen) <= room,
    );
    for (const chosen of open) choices.push([...chosen, creature]);
  }
  return choices;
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
  if (free <= 0 && desus.length === 0) return [];
  const left = free - spacesTakenBy(desus);
  const others = group.filter((creature) => !desus.includes(creature));
  const [room, lacking] = [Math.max(0, left), Math.max(0, -left)];
  const pushings = choicesAmong(minions, lacking).filter(({ length }) => length === lacking);
  const squeezes: Squeeze[] = [];
  for (const chosen of choicesAmong(others, room)) {
    const spare = room - spacesTakenBy(chosen);
    if (others.some((one) => spacesOf(one.figure) <= spare && !chosen.includes(one))) continue;
    const entering = [...desus, ...chosen];
    if (entering.length === 0) continue;
    for (const pushed of pushings) squeezes.push({ entering: ids(entering), pushed: ids(pushed) });
  }
  return squeezes;
}
