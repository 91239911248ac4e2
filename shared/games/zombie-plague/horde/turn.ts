import type { Board, Zombie } from '../board.ts';
import { PRINTED } from '../content/cards.ts';
import type { Pose } from '../map/grid.ts';
import { ZOMBIE_POINTS } from '../numbers.ts';

/** For each zombie, in the zombie turn that is coming or under way. */
export function zombiePoints({ omens }: Board): number {
  return omens.includes('frenzy') ? PRINTED.frenzyPoints : ZOMBIE_POINTS;
}

/** The next zombie to be made. */
export function newZombie({ zombiesMade }: Board, { square, facing }: Pose): Zombie {
  return { id: `z${zombiesMade + 1}`, square, facing, points: 0, cards: [] };
}
