// Finds out whether the order in which groups move can change anything (V-52).

import type { Steps } from '#server/table/engine/steps.ts';
import type { Board, Creature } from '#shared/games/virus/board.ts';
import {
  type Course,
  coursesOf,
  type ForecastStep,
  type Marching,
  stepsOfMove,
} from '#shared/games/virus/creatures/forecast.ts';
import { areInLine, type Cell, gridDistance } from '#shared/games/virus/map/grid.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import {
  freeSpaces,
  groupIn,
  heroesIn,
  isFull,
  preyCells,
  spacesTakenBy,
} from '#shared/games/virus/map/occupants.ts';
import { distinct, recall, sum } from '#shared/lists.ts';

/** More groups than this in each other's way have too many orders to try, so the Lead is asked. */
const MOST_TRIED = 3;

/** What a group could do. */
interface GroupOptions {
  cell: Cell;
  steps: ForecastStep[];
  /** Whether another group goes another way after one of its courses, for what it senses from afar. */
  diverts: (other: Cell) => boolean;
}

/** The search comes back to the same moments and groups, so each answer is worked out once in it. */
function once<Key, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => recall(known, key, () => workOut(key));
}

/** What one search asks about the moments that follow its start. */
interface Search {
  start: Marching;
  coursesFrom: (moment: Marching) => (cell: Cell) => Course[];
  screensOf: (moment: Marching) => string;
  appearanceOf: (moment: Marching) => string;
}

/** What decides how far creatures sense: the closed doors, and the crowds that hide their prey. */
function screensAfter(start: Board): Search['screensOf'] {
  const prey = preyCells(start);
  const doors = Object.keys(start.edges).filter((edge) => start.edges[edge]?.closed);
  const inLine = Object.keys(start.rooms).filter(
    (cell) => prey.some((one) => areInLine(one, cell)) && heroesIn(start, cell).length === 0,
  );
  return ({ board }) => {
    const crowds = inLine.filter((cell) => isFull(board, cell));
    return [...doors.filter((edge) => !board.edges[edge]), ...crowds].join(' ');
  };
}

/** Equal for two moments that a player could not tell apart. It lists what differs from the start. */
function appearanceAfter(start: Board): Search['appearanceOf'] {
  const edges = Object.keys(start.edges);
  const armed = Object.keys(start.rooms).filter((cell) => roomAt(start, cell).armed > 0);
  return ({ board, waiting }) => {
    const gains = new Map<string, number>();
    const add = ({ id, figure, boss, cell, lying }: Creature, gain: number): void => {
      const look = `${boss ? id : figure} ${cell} ${lying}`;
      gains.set(look, (gains.get(look) ?? 0) + gain);
    };
    for (const [cell, group] of board.regrouped ?? []) {
      const before = groupIn(start, cell);
      for (const one of before) if (!group.includes(one)) add(one, -1);
      for (const one of group) if (!before.includes(one)) add(one, 1);
    }
    return [
      [...gains]
        .filter(([, gain]) => gain !== 0)
        .map(([look, gain]) => `${look} ${gain}`)
        .sort(),
      armed.filter((cell) => roomAt(board, cell).armed === 0),
      edges.filter((edge) => !board.edges[edge]),
      Object.keys(waiting),
    ].join(';');
  };
}

function stepsOf(courses: readonly Course[]): ForecastStep[] {
  const steps: ForecastStep[] = [];
  for (const course of courses) steps.push(...course.steps);
  return steps;
}

function isSameStep(one: ForecastStep, other: ForecastStep | undefined): boolean {
  return (
    one.from === other?.from &&
    one.to === other.to &&
    one.sense === other.sense &&
    one.blocked === other.blocked &&
    one.breaksToken === other.breaksToken &&
    one.goesOn === other.goesOn
  );
}

/**
 * Whether a moment differs from the start in anything that a group's move could look at: a token,
 * a room on or beside its way, or a crowd in line with it. If not, it will make the same steps.
 */
export function mayNotice(
  start: Marching,
  { board, waiting }: Marching,
  way: readonly Cell[],
): boolean {
  if (board.edges !== start.board.edges) return true;
  if (way.some((cell) => waiting[cell] !== start.waiting[cell])) return true;
  return [...(board.regrouped?.keys() ?? [])].some((changed) => {
    const screens = isFull(board, changed) !== isFull(start.board, changed);
    return way.some(
      (cell) => gridDistance(cell, changed) <= 1 || (screens && areInLine(cell, changed)),
    );
  });
}

function optionsOf({ start, coursesFrom, screensOf }: Search, cell: Cell): GroupOptions {
  const courses = coursesFrom(start)(cell);
  const felt = distinct<Marching>([start, ...courses], screensOf).slice(1);
  const diverts = (other: Cell): boolean => {
    if (felt.length === 0) return false;
    const undisturbed = stepsOf(coursesFrom(start)(other));
    const way = distinct([other, ...undisturbed.map(({ to }) => to)]);
    return felt.some((after) => {
      if (!mayNotice(start, after, way)) return false;
      const steps = stepsOfMove(after, other, true);
      return (
        steps.length !== undisturbed.length ||
        steps.some((step, at) => !isSameStep(step, undisturbed[at]))
      );
    });
  };
  return { cell, steps: distinct(stepsOf(courses)), diverts: once(diverts) };
}

/** Whether one group's move could change what another does, or what becomes of it. */
function affectsAmong(
  board: Board,
  all: GroupOptions[],
): (one: GroupOptions, other: GroupOptions) => boolean {
  const reachOf = once(({ steps }: GroupOptions) => new Set(steps.map(({ to }) => to)));
  const isTight = once((cell: Cell): boolean => {
    const arriving = all.filter((options) => reachOf(options).has(cell));
    // Those who are picked up on the way arrive too.
    const way = arriving.flatMap(({ steps }) => steps.map(({ from }) => from));
    const sources = distinct(way).filter((room) => room !== cell);
    const spaces = sum(sources, (room) => spacesTakenBy(groupIn(board, room)));
    return spaces > freeSpaces(board, cell) || roomAt(board, cell).armed > 0;
  });
  return (one, other) => {
    const reach = reachOf(other);
    const meets = ({ from, to, goesOn, breaksToken }: ForecastStep): boolean =>
      to === other.cell ||
      (reach.has(to) && (goesOn || breaksToken || isTight(to))) ||
      (breaksToken && reach.has(from));
    return one.steps.some(meets) || one.diverts(other.cell);
  };
}

/** Splits the groups into sets that cannot affect each other, each keeping the order given. */
function* clustersOf(board: Board, all: GroupOptions[]): Steps<Cell[][]> {
  const affects = affectsAmong(board, all);
  let clusters: GroupOptions[][] = [];
  for (const one of all) {
    const touched = clusters.filter((cluster) =>
      cluster.some((other) => affects(one, other) || affects(other, one)),
    );
    clusters = [
      ...clusters.filter((cluster) => !touched.includes(cluster)),
      [...touched.flat(), one],
    ];
    yield;
  }
  return clusters.map((cluster) =>
    all.filter((one) => cluster.includes(one)).map(({ cell }) => cell),
  );
}

/** Plays these groups out in every order. It matters if some can end as the given one cannot. */
function rehearse(
  { start, coursesFrom, appearanceOf }: Search,
  order: Cell[],
): { matters: boolean; steps: ForecastStep[] } {
  if (order.length === 1 || order.length > MOST_TRIED)
    return { matters: order.length > 1, steps: [] };
  const steps: ForecastStep[] = [];
  const endings = (mayGo: (waiting: Cell[]) => Cell[]): number => {
    let moments = [start];
    for (const _ of order) {
      const next = moments.flatMap((moment): Marching[] => {
        const cells = mayGo(order.filter((cell) => cell in moment.waiting));
        const courses = cells.flatMap(coursesFrom(moment));
        for (const step of stepsOf(courses)) {
          if (!steps.some((known) => isSameStep(known, step))) steps.push(step);
        }
        return cells.length === 0 ? [moment] : courses;
      });
      moments = next.length > 1 ? distinct(next, appearanceOf) : next;
    }
    return moments.length;
  };
  const matters = endings((waiting) => waiting) > endings((waiting) => waiting.slice(0, 1));
  return { matters, steps };
}

function* contestedAmong(search: Search, all: GroupOptions[]): Steps<Cell[] | undefined> {
  const { board } = search.start;
  const clusters = yield* clustersOf(board, all);
  let widened = all;
  for (const cluster of clusters) {
    const { matters, steps } = rehearse(search, cluster);
    if (matters) return cluster;
    yield;
    widened = widened.map((one) =>
      cluster.includes(one.cell) ? { ...one, steps: [...one.steps, ...steps] } : one,
    );
  }
  // Merged groups can get further than any of them alone, and so into the way of others.
  const grown = (yield* clustersOf(board, widened)).length < clusters.length;
  return grown ? yield* contestedAmong(search, widened) : undefined;
}

/** Some groups among which another order than the one given matters, if there are any. */
export function* contestedGroups(
  marching: Marching,
  order: readonly Cell[],
): Steps<Cell[] | undefined> {
  if (order.length < 2) return undefined;
  const search: Search = {
    start: marching,
    coursesFrom: once((moment) => once((cell) => coursesOf(moment, cell, true))),
    screensOf: screensAfter(marching.board),
    appearanceOf: once(appearanceAfter(marching.board)),
  };
  const all: GroupOptions[] = [];
  for (const cell of order) {
    all.push(optionsOf(search, cell));
    yield;
  }
  return yield* contestedAmong(search, all);
}
