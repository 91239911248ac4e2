import type { Board, Creature } from '../board.ts';
import type { Cell } from './grid.ts';

/** A board's creatures, in the order in which they were placed. */
export interface Roster {
  all: readonly Creature[];
  groups: ReadonlyMap<Cell, readonly Creature[]>;
}

let last: { creatures: Board['creatures']; roster: Roster } | undefined;

/**
 * The rules ask who is in room after room, so the last creatures asked about stay sorted into
 * rooms. There is no roster of creatures that can still change.
 */
export function rosterOf({ creatures }: Board): Roster | undefined {
  if (last?.creatures === creatures) return last.roster;
  if (!Object.isFrozen(creatures)) return undefined;
  const all = Object.values(creatures);
  const groups = new Map<Cell, Creature[]>();
  for (const one of all) {
    const group = groups.get(one.cell);
    if (group) group.push(one);
    else groups.set(one.cell, [one]);
  }
  last = { creatures, roster: { all, groups } };
  return last.roster;
}
