import type { Board, Hero } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { orientationsOf, playableCards } from '../map/fit.ts';
import { type Cell, neighbour, SIDES } from '../map/grid.ts';
import { isHazard } from '../map/hazards.ts';
import { groupIn } from '../map/occupants.ts';
import { whyIllegalMovement, whyIllegalStep } from './movement-legality.ts';

/** A dangerous room is worth a detour of this many steps. */
const DETOUR = 3;

export function isDangerous(board: Board, cell: Cell): boolean {
  return isHazard(board, cell) || groupIn(board, cell).length > 0;
}

/** For every room a hero can walk to, the rooms on the way there, itself last. */
export function routesFrom(board: Board, start: Cell): Map<Cell, Cell[]> {
  const routes = new Map<Cell, Cell[]>([[start, []]]);
  const efforts = new Map([[start, 0]]);
  const open = [start];
  for (const cell of open) {
    for (const side of SIDES) {
      if (whyIllegalStep(board, cell, side)) continue;
      const next = neighbour(cell, side);
      const effort = (efforts.get(cell) ?? 0) + 1 + (isDangerous(board, next) ? DETOUR : 0);
      if (effort >= (efforts.get(next) ?? Number.POSITIVE_INFINITY)) continue;
      efforts.set(next, effort);
      routes.set(next, [...(routes.get(cell) ?? []), next]);
      open.push(next);
    }
  }
  return routes;
}

/** Every different way in which the hero could lay one of their cards in an adjacent cell. */
export function waysToExplore(board: Board, hero: Hero, to: Cell): CommandOf<'explore'>[] {
  return playableCards(hero)
    .flatMap((card) =>
      orientationsOf(card).map(({ turns }) => ({
        type: 'explore' as const,
        to,
        card: card.id,
        turns,
      })),
    )
    .filter((explore) => !whyIllegalMovement(board, hero, explore));
}
