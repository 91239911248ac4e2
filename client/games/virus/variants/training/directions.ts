import type { Board, Hero, Training } from '#shared/games/virus/board.ts';
import { TRAINING_EXIT, TRAINING_LAB_SITE } from '#shared/games/virus/content/training.ts';
import { gainsOf } from '#shared/games/virus/economy/gains.ts';
import {
  whyIllegalCellToExplore,
  whyIllegalMovement,
  whyIllegalStep,
} from '#shared/games/virus/heroes/movement-legality.ts';
import type { Step } from '#shared/games/virus/heroes/predicted-step.ts';
import { afterStep } from '#shared/games/virus/heroes/predicted-step.ts';
import { isDangerous, waysToExplore } from '#shared/games/virus/heroes/routes.ts';
import { breachesToFit, orientationsOf, playableCards } from '#shared/games/virus/map/fit.ts';
import type { Side } from '#shared/games/virus/map/grid.ts';
import {
  type Cell,
  gridDistance,
  isOnMap,
  neighbour,
  OPPOSITE,
  SIDES,
  START,
} from '#shared/games/virus/map/grid.ts';
import { groupCells, heroAt } from '#shared/games/virus/map/occupants.ts';
import { isOpen } from '#shared/games/virus/map/openings.ts';
import { lowest } from '#shared/lists.ts';

export const FIGHT_STEP = 2;

/** A room with creatures or a hazard is worth a detour of this many steps. */
const DETOUR = 4;

interface Place {
  cell: Cell;
  /** The side by which it was entered. */
  from?: Side;
  effort: number;
}

/** The sides by which a cell can be left: a room's, or those of any card in hand that fits there. */
function exitsOf(board: Board, hero: Hero, { cell, from }: Place): Side[] {
  if (board.rooms[cell]) {
    const isEmpty = (side: Side): boolean => !board.rooms[neighbour(cell, side)];
    return SIDES.filter(
      (side) => !(isEmpty(side) ? whyIllegalCellToExplore : whyIllegalStep)(board, cell, side),
    );
  }
  const fitting = playableCards(hero)
    .flatMap(orientationsOf)
    .map(({ openings }) => openings)
    .filter((open) => from && isOpen(open, from) && breachesToFit(board, cell, open)?.length === 0);
  return SIDES.filter((side) => side !== from && fitting.some((open) => isOpen(open, side)));
}

/** The steps still to go with the cards in hand, by an A* search. Infinity if there is no way. */
function effortTo(board: Board, hero: Hero, goal: Cell): number {
  const open: Place[] = [{ cell: hero.cell, effort: 0 }];
  const seen = new Set<string>();
  const best = (): Place | undefined =>
    lowest(open, ({ cell, effort }) => effort + gridDistance(cell, goal));
  for (let place = best(); place; place = best()) {
    if (place.cell === goal) return place.effort;
    open.splice(open.indexOf(place), 1);
    if (seen.has(`${place.cell} ${place.from}`)) continue;
    seen.add(`${place.cell} ${place.from}`);
    for (const side of exitsOf(board, hero, place)) {
      const cell = neighbour(place.cell, side);
      if (!isOnMap(cell) || (cell === board.labSite && cell !== goal && !board.rooms[cell]))
        continue;
      open.push({
        cell,
        from: OPPOSITE[side],
        effort: place.effort + effortOfEntering(board, cell),
      });
    }
  }
  return Number.POSITIVE_INFINITY;
}

function effortOfEntering(board: Board, cell: Cell): number {
  return 1 + (isDangerous(board, cell) ? DETOUR : 0);
}

/** The move, or the card and the way to lay it, that leads best to a goal. It may be held to one cell. */
export function stepToward(board: Board, hero: Hero, goal: Cell, only?: Cell): Step | undefined {
  const steps = SIDES.map((side) => neighbour(hero.cell, side))
    .filter((to) => to === (only ?? to))
    .flatMap((to): Step[] =>
      board.rooms[to] ? [{ type: 'move', to }] : waysToExplore(board, hero, to),
    )
    .filter((step) => !whyIllegalMovement(board, hero, step));
  const rated = steps.map((step) => {
    const after = afterStep(board, hero, step);
    // Among equals, the card that pays best.
    const pay = step.type === 'explore' ? gainsOf(board, hero, step).income / 100 : 0;
    const rest = effortTo(after, heroAt(after, hero.seat), goal);
    return { step, effort: effortOfEntering(board, step.to) + rest - pay };
  });
  return lowest(
    rated.filter(({ effort }) => Number.isFinite(effort)),
    ({ effort }) => effort,
  )?.step;
}

export function goalOf(board: Board, hero: Hero, { step, fought }: Training): Cell | undefined {
  if (step === 1) return TRAINING_EXIT;
  if (step === 3) return TRAINING_LAB_SITE;
  if (step === 4) return board.antidote.cell ?? START;
  const free = groupCells(board).filter((cell) => !Object.values(fought).includes(cell));
  return lowest(free, (cell) => gridDistance(hero.cell, cell));
}
