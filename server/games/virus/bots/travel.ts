import { count, lowest, required } from '#shared/lists.ts';
import type { Board, Hero } from '#shared/virus/board.ts';
import type { CommandOf, Movement } from '#shared/virus/commands.ts';
import { frontierOf, playableCards } from '#shared/virus/fit.ts';
import { type Cell, gridDistance, neighbour, pointOf, SIDES, START } from '#shared/virus/grid.ts';
import { marksAt } from '#shared/virus/labs.ts';
import { heroesInside } from '#shared/virus/occupants.ts';
import { isOpen, turned } from '#shared/virus/openings.ts';
import { routesFrom, waysToExplore } from '#shared/virus/routes.ts';

/** Where the hero is heading. With nowhere to go, they explore for Labs. */
export function goalOf(board: Board, hero: Hero): Cell | undefined {
  if (!board.wayOpen) {
    const team = heroesInside(board);
    if (team.length === 1) return lowest(board.exits, (exit) => gridDistance(hero.cell, exit));
    return board.exits[team.indexOf(hero) % board.exits.length];
  }
  if (board.antidote.carrier !== undefined) return START;
  return board.antidote.cell;
}

/** How well a card would lie: open toward the goal, with its Lab corner beside others. */
function meritOf(board: Board, hero: Hero, explore: CommandOf<'explore'>, goal?: Cell): number {
  const card = playableCards(hero).find(({ id }) => id === explore.card);
  const { openings, lab } = turned(required(card, 'card'), explore.turns);
  const onward = SIDES.filter((side) => isOpen(openings, side)).map((side) =>
    neighbour(explore.to, side),
  );
  const nearer = (cell: Cell): boolean =>
    goal !== undefined && gridDistance(cell, goal) < gridDistance(explore.to, goal);
  const marks = lab ? marksAt(board, pointOf(explore.to, lab)).length : 0;
  const labMerit = lab ? 0.5 + 4 * marks : 0;
  return (onward.some(nearer) ? 5 : 0) + count(onward, (cell) => !board.rooms[cell]) / 4 + labMerit;
}

/** The first move on the best way to a goal, through built rooms or by building more. */
export function stepToward(board: Board, hero: Hero, goal?: Cell): Movement | undefined {
  if (hero.stock.cube === 0 || hero.cell === goal) return undefined;
  const routes = routesFrom(board, hero.cell);
  const [direct] = (goal && routes.get(goal)) || [];
  if (direct) return { type: 'move', to: direct };

  const plans = [...routes].flatMap(([cell, route]) =>
    frontierOf(board, cell).map((to) => ({
      cell,
      route,
      to,
      // With no goal it builds toward Start, so that the antidote turns up near the way out.
      effort: route.length + (goal ? 3 : 1) * gridDistance(to, goal ?? START),
    })),
  );
  // Trying every card in every cell is most of a bot's work, so only the likeliest cells get it.
  const likeliest = plans.sort((one, other) => one.effort - other.effort).slice(0, 5);
  const ways = likeliest.flatMap(({ cell, route, to, effort }) =>
    waysToExplore(board, { ...hero, cell }, to).map((explore) => ({
      first: route[0] ? ({ type: 'move', to: route[0] } as const) : explore,
      score: effort - meritOf(board, hero, explore, goal),
    })),
  );
  return lowest(ways, ({ score }) => score)?.first;
}
