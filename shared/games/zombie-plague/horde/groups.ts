import type { Board, Zombie } from '../board.ts';
import { riders, zombieAt } from '../figures.ts';
import type { Square } from '../map/grid.ts';
import { adjoining, CAR_DOORS, isBarricaded, linksFrom } from '../map/house.ts';
import { CROWD } from '../numbers.ts';

/** The squares of the zombies linked with this one, were it to stand where it says (ZP-39). */
export function groupOf(board: Board, { id, square }: Pick<Zombie, 'id' | 'square'>): Square[] {
  const group = [square];
  for (const member of group) {
    for (const next of adjoining(board, member)) {
      const other = group.includes(next) ? undefined : zombieAt(board, next);
      if (other && other.id !== id) group.push(next);
    }
  }
  return group;
}

/** ZP-42: whether it is in a group at a barricade or a car door. Only at an empty car is one too few. */
export function isBesieging(board: Board, zombie: Pick<Zombie, 'id' | 'square'>): boolean {
  const group = groupOf(board, zombie);
  return group.some(
    (square) =>
      (CAR_DOORS.includes(square) && (group.length > 1 || riders(board).length > 0)) ||
      linksFrom(board, square).some(({ opening }) => isBarricaded(board, opening)),
  );
}

/** How many zombies are linked with the one on a square. */
export function crowdAt(board: Board, square: Square): number {
  const first = zombieAt(board, square);
  return first ? groupOf(board, first).length : 0;
}

/** ZP-45 */
export function isCarOverrun(board: Board): boolean {
  return riders(board).length > 0 && CAR_DOORS.some((door) => crowdAt(board, door) >= CROWD);
}
