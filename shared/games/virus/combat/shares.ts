import type { Board, Creature } from '../board.ts';
import type { Cell } from '../map/grid.ts';
import { groupIn, healthOf, heroesIn } from '../map/occupants.ts';
import { roundOf, strengthOf } from './combat.ts';

function threatOf(creature: Creature): number {
  const { damage, hitPoints, dodgeCost } = strengthOf(creature);
  return damage * 100 + hitPoints * 10 + dodgeCost;
}

/** The heroes in a room who have thrown at their share and not yet spent the throw. */
export function throwingIn(board: Board, cell: Cell): number[] {
  return heroesIn(board, cell)
    .map(({ seat }) => seat)
    .filter((seat) => roundOf(board, seat)?.kind === 'melee');
}

/**
 * V-44: deals a room's creatures round its heroes, the worst to the healthiest, and gives each
 * one's new foe by its id. An open throw keeps its own, which are left out.
 */
export function sharesOf(board: Board, cell: Cell): Map<string, number | undefined> {
  const throwing = throwingIn(board, cell);
  const heroes = heroesIn(board, cell)
    .filter(({ seat }) => !throwing.includes(seat))
    .sort((one, other) => healthOf(other) - healthOf(one));
  const group = groupIn(board, cell)
    .filter(({ foe }) => foe === undefined || !throwing.includes(foe))
    .sort((one, other) => threatOf(other) - threatOf(one));
  return new Map(group.map(({ id }, index) => [id, heroes[index % heroes.length]?.seat]));
}
