import type { Board, Hero, Training } from '#shared/games/virus/board.ts';
import { TRAINING_EXIT, TRAINING_LAB_SITE } from '#shared/games/virus/content/training.ts';
import { routesFrom } from '#shared/games/virus/heroes/routes.ts';
import { frontierOf } from '#shared/games/virus/map/fit.ts';
import { type Cell, gridDistance, START } from '#shared/games/virus/map/grid.ts';
import { groupCells } from '#shared/games/virus/map/occupants.ts';
import { lowest } from '#shared/lists.ts';

/** The next cell on the way to a goal, through built rooms as far as they go. */
export function nextCell(board: Board, hero: Hero, goal: Cell): Cell | undefined {
  const routes = routesFrom(board, hero.cell);
  const built = routes.get(goal);
  if (built) return built[0];
  const ways = [...routes].flatMap(([cell, route]) =>
    frontierOf(board, cell).map((to) => ({ route, to })),
  );
  const open = ways.filter(({ to }) => to === goal || to !== board.labSite);
  const best = lowest(open, ({ route, to }) => route.length + 2 * gridDistance(to, goal));
  return best && (best.route[0] ?? best.to);
}

export function goalOf(board: Board, hero: Hero, { step, fought }: Training): Cell | undefined {
  if (step === 1) return TRAINING_EXIT;
  if (step === 3) return TRAINING_LAB_SITE;
  if (step === 4) return board.antidote.cell ?? START;
  const free = groupCells(board).filter((cell) => !Object.values(fought).includes(cell));
  return lowest(free, (cell) => gridDistance(hero.cell, cell));
}
