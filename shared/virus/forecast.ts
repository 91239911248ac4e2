import { distinct, lowest, required, sum } from '#shared/lists.ts';
import type { Board, Creature } from './board.ts';
import { effect } from './effects.ts';
import { type Cell, edgeOf, sideToward } from './grid.ts';
import { killedByBlast } from './hazards.ts';
import { roomAt } from './map.ts';
import { menaceOf } from './menace.ts';
import { groupCells, groupIn, healthOf, heroesIn, holdsBoss, marchersIn } from './occupants.ts';
import { passage, roomBonus, stepsAllowed } from './passage.ts';
import type { Squeeze } from './prompts.ts';
import { senseFrom } from './senses.ts';
import type { Sense } from './vocabulary.ts';

/** Ties multiply with every step. Past this many a move follows the suggestion, to bound the work. */
const MOST_FORKS = 64;

export interface ForecastStep {
  from: Cell;
  to: Cell;
  sense: Sense;
  blocked: boolean;
  breaksToken: boolean;
  /** The group has steps left after this one. */
  goesOn: boolean;
}

/** A moment in the creatures' movement. */
export interface Marching {
  board: Board;
  /** The steps of each group that has yet to move. */
  waiting: Record<Cell, number>;
}

/** One way in which a group's move can go, and how it leaves things. */
export interface Course extends Marching {
  steps: ForecastStep[];
}

/** The kindest way to break a tie: into an obstacle, onto explosives, away from the weakest hero. */
export function suggestedStep(
  board: Board,
  group: readonly Creature[],
  from: Cell,
  steps: readonly Cell[],
): Cell {
  const harm = (to: Cell): number => {
    if (passage(board, group, from, to).stoppedBy) return -100;
    const heroes = heroesIn(board, to);
    if (heroes.length > 0) return 100 - Math.max(...heroes.map(healthOf));
    const room = board.rooms[to];
    return room ? roomBonus(room) - room.armed : 0;
  };
  return required(lowest(steps, harm), 'step');
}

/** The mildest creatures go in, and the worst are pushed out. */
export function suggestedSqueeze(board: Board, squeezes: readonly Squeeze[]): Squeeze {
  const menace = (ids: string[]): number =>
    sum(ids, (id) => menaceOf(required(board.creatures[id], 'creature').figure));
  return required(
    lowest(squeezes, ({ entering, pushed }) => menace(entering) - menace(pushed)),
    'squeeze',
  );
}

/** V-52: every group moves, but one that is in a hero's room has already stopped. */
export function waitingGroups(board: Board): Marching['waiting'] {
  if (effect(board, 'creaturesFrozen')) return {};
  const cells = groupCells(board).filter(
    (cell) => heroesIn(board, cell).length === 0 && marchersIn(board, cell).length > 0,
  );
  return Object.fromEntries(cells.map((cell) => [cell, stepsAllowed(board, cell)]));
}

function without<T>(record: Record<string, T>, ...keys: string[]): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

/** V-23. Heroes in the room are taken to live through the blast, and so to absorb it. */
function afterBlast(board: Board, cell: Cell): Board {
  const room = roomAt(board, cell);
  if (room.armed === 0) return board;
  const points = heroesIn(board, cell).length > 0 ? 0 : room.armed;
  const killed = killedByBlast(groupIn(board, cell), points).map(({ id }) => id);
  const rooms = { ...board.rooms, [cell]: { ...room, armed: 0 } };
  return { ...board, rooms, creatures: without(board.creatures, ...killed) };
}

function afterSqueeze(board: Board, from: Cell, to: Cell, { entering, pushed }: Squeeze): Board {
  const creatures = { ...board.creatures };
  for (const creature of Object.values(creatures)) {
    if (creature.cell !== to && !entering.includes(creature.id)) continue;
    const cell = pushed.includes(creature.id) ? from : to;
    creatures[creature.id] = { ...creature, cell, lying: false };
  }
  const moved = { ...board, creatures: Object.freeze(creatures) };
  return afterBlast(pushed.length > 0 ? afterBlast(moved, from) : moved, to);
}

/** V-54 */
function afterSensingNothing(board: Board, cell: Cell): Board {
  if (holdsBoss(board, cell)) return board;
  const group = groupIn(board, cell);
  const creatures = without(board.creatures, ...group.map(({ id }) => id));
  if (group.some(({ lying }) => !lying)) {
    for (const creature of group) creatures[creature.id] = { ...creature, lying: true };
  }
  return { ...board, creatures: Object.freeze(creatures) };
}

/**
 * Plays one group's move on copies of the board: along the suggestion at each choice, or with
 * `everyChoice` in all the ways that the Lead could send it.
 */
export function coursesOf(marching: Marching, start: Cell, everyChoice: boolean): Course[] {
  let forksLeft = everyChoice ? MOST_FORKS : 0;
  const tried = <Choice>(choices: Choice[], suggest: () => Choice): Choice[] => {
    forksLeft -= choices.length - 1;
    return choices.length === 1 || forksLeft >= 0 ? choices : [suggest()];
  };
  const walk = (course: Course, from: Cell, left: number, bonusesTaken: Cell[]): Course[] => {
    const { board, waiting, steps } = course;
    const group = marchersIn(board, from);
    const sensed = left > 0 && group.length > 0 ? senseFrom(board, from) : undefined;
    if (!sensed) return [course];
    const targets = tried(sensed.steps, () => suggestedStep(board, group, from, sensed.steps));

    return targets.flatMap((to): Course[] => {
      const step = { from, to, sense: sensed.sense, breaksToken: false, goesOn: false };
      const way = passage(board, group, from, to);
      if (way.stoppedBy) return [{ ...course, steps: [...steps, { ...step, blocked: true }] }];

      const bonus = bonusesTaken.includes(to) ? 0 : roomBonus(roomAt(board, to));
      const after =
        heroesIn(board, to).length > 0 ? 0 : Math.max(left - 1 + bonus, waiting[to] ?? 0);
      const taken = {
        ...step,
        blocked: false,
        breaksToken: Boolean(way.breaks),
        goesOn: after > 0,
      };
      const edge = edgeOf(from, required(sideToward(from, to), 'side'));
      const opened = way.breaks ? { ...board, edges: without(board.edges, edge) } : board;
      const squeezes = tried(way.squeezes, () => suggestedSqueeze(board, way.squeezes));
      return squeezes.flatMap((squeeze) => {
        const next = {
          board: afterSqueeze(opened, from, to, squeeze),
          waiting: without(waiting, to),
          steps: [...steps, taken],
        };
        return walk(next, to, after, [...bonusesTaken, to]);
      });
    });
  };

  const { board } = marching;
  const course = { board, waiting: without(marching.waiting, start), steps: [] };
  const left = marching.waiting[start];
  if (left === undefined) return [course];
  const courses = walk(course, start, left, []);
  // A group that took no step either sensed nothing, or had been slowed to none.
  if (courses[0] !== course || (left <= 0 && senseFrom(board, start))) return courses;
  return [{ ...course, board: afterSensingNothing(board, start) }];
}

/**
 * Where the group in a room will go if no other group moves first. It follows the suggestion at
 * each tie, or with `everyTie` lists the steps of all the ways it could be sent.
 */
export function forecast(board: Board, start: Cell, everyTie = false): ForecastStep[] {
  const courses = coursesOf({ board, waiting: waitingGroups(board) }, start, everyTie);
  return distinct(courses.flatMap(({ steps }) => steps));
}
