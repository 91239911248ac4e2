// Where creatures and traps do the least harm.
import { sum } from '#shared/lists.ts';
import type { Board } from '../board.ts';
import { menaceOf } from '../creatures/menace.ts';
import { scentFrom } from '../creatures/senses.ts';
import { SENSE_RANGE } from '../limits.ts';
import { frontierOf } from '../map/fit.ts';
import { type Cell, gridDistance, neighbour, START } from '../map/grid.ts';
import { roomAt } from '../map/map.ts';
import { groupCells, groupIn, heroesInside, spacesTakenBy } from '../map/occupants.ts';
import type { Breeding } from '../prompts.ts';

/** V-57: onto explosives, or else the mildest figure where it takes longest to reach a hero. */
export function harmOfBreeding(board: Board): (option: Breeding) => number {
  const trails = heroesInside(board).map(({ cell }) =>
    scentFrom(board, cell, 'plain', SENSE_RANGE + 2),
  );
  return ({ cell, figure }) => {
    const distance = Math.min(...trails.map((trail) => trail.get(cell) ?? SENSE_RANGE + 3));
    // A group that is moved gains a step, which costs less than a new figure unless it arrives.
    if (!figure) return distance <= 1 ? 100 : -distance * 10 - 25;
    const { armed } = roomAt(board, cell);
    const menace = menaceOf(figure) * (distance > SENSE_RANGE ? 0.2 : 1);
    return menace - distance * 10 - armed * 100 + (distance === 0 ? 150 : 0);
  };
}

/** V-10: together, in the room that the heroes can best do without. */
export function harmOfOpening(board: Board, cell: Cell): number {
  const onward = Math.min(
    ...frontierOf(board, cell).flatMap((next) =>
      board.exits.map((exit) => gridDistance(next, exit)),
    ),
  );
  const joined = spacesTakenBy(groupIn(board, cell));
  if (!board.exits.includes(cell))
    return 20 - onward - joined * 5 - (cell === neighbour(START, 'north') ? 3 : 0);
  // A lone hero needs only one Exit, and what is left on the other soon goes back to the pool.
  return board.heroes.length === 1 ? -joined * 5 - gridDistance(START, cell) : 40;
}

/** V-14: where it leaves every hero a way on, and lies off the way to the Exits. */
export function harmOfTrap(board: Board, cell: Cell): number {
  const hemmedIn = sum(heroesInside(board), (hero) => {
    const ways = frontierOf(board, hero.cell);
    return ways.includes(cell) ? 10 / ways.length : 0;
  });
  const goals = board.wayOpen ? [START] : board.exits;
  return hemmedIn - Math.min(...goals.map((goal) => gridDistance(cell, goal))) / 4;
}

/** VV-15, VV-16: near a hero, and not near creatures. */
export function harmToChild(board: Board, cell: Cell): number {
  const nearest = (cells: Cell[]): number =>
    Math.min(SENSE_RANGE * 3, ...cells.map((other) => gridDistance(cell, other)));
  const heroes = heroesInside(board).map((hero) => hero.cell);
  const joinsMap = board.rooms[cell] ? 0.5 : 0;
  return nearest(heroes) + joinsMap + Math.max(0, 3 - nearest(groupCells(board))) * 0.7;
}
