// Finds out whether the order in which groups move can change anything (V-52).

import type { Board } from '#shared/games/virus/board.ts';
import {
  type Course,
  coursesOf,
  type ForecastStep,
  type Marching,
} from '#shared/games/virus/creatures/forecast.ts';
import { type Cell, positionOf } from '#shared/games/virus/map/grid.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import {
  freeSpaces,
  groupCells,
  groupIn,
  heroesIn,
  isFull,
  preyCells,
  spacesTakenBy,
} from '#shared/games/virus/map/occupants.ts';
import { distinct } from '#shared/lists.ts';

/** More groups than this in each other's way have too many orders to try, so the Lead is asked. */
const MOST_TRIED = 3;

/** What a group could do. */
interface GroupOptions {
  cell: Cell;
  steps: ForecastStep[];
  /** Its steps when it does move first, as text to compare. */
  undisturbed: string;
  /** The moments after those of its courses that change what others sense from afar. */
  felt: Marching[];
}

/** What decides how far creatures sense: the closed doors, and the crowds that hide their prey. */
function screensOf(board: Board): string {
  const hides = (cell: Cell): boolean => {
    const { x, y } = positionOf(cell);
    const inLine = preyCells(board)
      .map(positionOf)
      .some((prey) => prey.x === x || prey.y === y);
    return inLine && heroesIn(board, cell).length === 0 && isFull(board, cell);
  };
  const doors = Object.keys(board.edges).filter((edge) => board.edges[edge]?.closed);
  return [...doors, ...groupCells(board).filter(hides).sort()].join(' ');
}

function stepsOf(courses: readonly Course[]): ForecastStep[] {
  return courses.flatMap(({ steps }) => steps);
}

function optionsOf(marching: Marching, cell: Cell): GroupOptions {
  const courses = coursesOf(marching, cell, true);
  const screens = ({ board }: Marching): string => screensOf(board);
  const felt = distinct<Marching>([marching, ...courses], screens).slice(1);
  const steps = stepsOf(courses);
  return { cell, steps, undisturbed: JSON.stringify(steps), felt };
}

function reaches({ steps }: GroupOptions, cell: Cell): boolean {
  return steps.some((step) => step.to === cell);
}

/** Whether one group's move could change what the other does, or what becomes of it. */
function couldAffect(
  board: Board,
  one: GroupOptions,
  other: GroupOptions,
  all: GroupOptions[],
): boolean {
  const isTight = (cell: Cell): boolean => {
    const arriving = all.filter((options) => reaches(options, cell));
    // Those who are picked up on the way arrive too.
    const way = arriving.flatMap(({ steps }) => steps.map(({ from }) => from));
    const sources = distinct(way).filter((room) => room !== cell);
    const spaces = spacesTakenBy(sources.flatMap((room) => groupIn(board, room)));
    return spaces > freeSpaces(board, cell) || roomAt(board, cell).armed > 0;
  };
  const meets = ({ from, to, goesOn, breaksToken }: ForecastStep): boolean =>
    to === other.cell ||
    (reaches(other, to) && (goesOn || breaksToken || isTight(to))) ||
    (breaksToken && reaches(other, from));
  const diverts = (after: Marching): boolean =>
    JSON.stringify(stepsOf(coursesOf(after, other.cell, true))) !== other.undisturbed;
  return one.steps.some(meets) || one.felt.some(diverts);
}

/** Splits the groups into sets that cannot affect each other, each keeping the order given. */
function clustersOf(board: Board, all: GroupOptions[]): Cell[][] {
  let clusters: GroupOptions[][] = [];
  for (const one of all) {
    const touched = clusters.filter((cluster) =>
      cluster.some(
        (other) => couldAffect(board, one, other, all) || couldAffect(board, other, one, all),
      ),
    );
    clusters = [
      ...clusters.filter((cluster) => !touched.includes(cluster)),
      [...touched.flat(), one],
    ];
  }
  return clusters.map((cluster) =>
    all.filter((one) => cluster.includes(one)).map(({ cell }) => cell),
  );
}

/** Equal for two moments that a player could not tell apart. */
function appearanceOf({ board, waiting }: Marching): string {
  const creatures = Object.values(board.creatures).map(
    ({ id, figure, boss, cell, lying }) => `${boss ? id : figure} ${cell} ${lying}`,
  );
  const armed = Object.keys(board.rooms).filter((cell) => roomAt(board, cell).armed > 0);
  return JSON.stringify([creatures.sort(), armed, Object.keys(board.edges), waiting]);
}

/** Plays these groups out in every order. It matters if some can end as the given one cannot. */
function rehearse(marching: Marching, order: Cell[]): { matters: boolean; steps: ForecastStep[] } {
  const steps: ForecastStep[] = [];
  if (order.length === 1 || order.length > MOST_TRIED) return { matters: order.length > 1, steps };
  const endings = (mayGo: (waiting: Cell[]) => Cell[]): number => {
    let moments = [marching];
    for (const _ of order) {
      const next = moments.flatMap((moment): Marching[] => {
        const cells = mayGo(order.filter((cell) => cell in moment.waiting));
        const courses = cells.flatMap((cell) => coursesOf(moment, cell, true));
        steps.push(...stepsOf(courses));
        return cells.length === 0 ? [moment] : courses;
      });
      moments = distinct(next, appearanceOf);
    }
    return moments.length;
  };
  const matters = endings((waiting) => waiting) > endings((waiting) => waiting.slice(0, 1));
  return { matters, steps: distinct(steps, (step) => JSON.stringify(step)) };
}

function contestedAmong(marching: Marching, all: GroupOptions[]): Cell[] | undefined {
  const clusters = clustersOf(marching.board, all);
  let widened = all;
  for (const cluster of clusters) {
    const { matters, steps } = rehearse(marching, cluster);
    if (matters) return cluster;
    widened = widened.map((one) =>
      cluster.includes(one.cell) ? { ...one, steps: [...one.steps, ...steps] } : one,
    );
  }
  // Merged groups can get further than any of them alone, and so into the way of others.
  const grown = clustersOf(marching.board, widened).length < clusters.length;
  return grown ? contestedAmong(marching, widened) : undefined;
}

/** Some groups among which another order than the one given matters, if there are any. */
export function contestedGroups(marching: Marching, order: readonly Cell[]): Cell[] | undefined {
  return contestedAmong(
    marching,
    order.map((cell) => optionsOf(marching, cell)),
  );
}
