import type { Board, Hero } from '../board.ts';
import { lineOfSight } from '../creatures/senses.ts';
import { type Cell, SIDES } from '../map/grid.ts';
import { tokenOn } from '../map/map.ts';
import { effectOn } from '../turn/effects.ts';

/** V-43: the rooms that can be shot at from a room, itself included, with their distances. */
export function linesOfFire(board: Board, from: Cell): Map<Cell, number> {
  const distances = new Map([[from, 0]]);
  for (const side of SIDES) {
    for (const [index, cell] of lineOfSight(board, from, side).entries()) {
      distances.set(cell, index + 1);
      // Only a barrier on the shooter's own room can be shot over.
      if (tokenOn(board, cell, side)?.kind === 'barrier') break;
    }
  }
  return distances;
}

export function shotPenalty(board: Board, hero: Hero, distance: number): number {
  return Math.max(0, 1 + distance + effectOn(board, hero, 'shotPenalty'));
}
