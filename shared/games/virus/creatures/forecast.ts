import { distinct, lowest, required, sum } from '#shared/lists.ts';
import type { Board, Creature } from '../board.ts';
import type { Cell } from '../map/grid.ts';
import { killedByBlast } from '../map/hazards.ts';
import { roomAt } from '../map/map.ts';
import { groupCells, groupIn, healthOf, heroesIn, marchersIn } from '../map/occupants.ts';
import type { Squeeze } from '../prompts.ts';
import { effect } from '../turn/effects.ts';
import type { Sense } from '../vocabulary.ts';
import { menaceOf } from './menace.ts';
import { roomBonus, stepsAllowed } from './pace.ts';
import { senseFrom } from './senses.ts';
import type { Arrival, MoveLeft } from './step.ts';
import { arrivalOf, canStep, restOf, stepOf } from './step.ts';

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
    if (stepOf(board, group, from, to).stoppedBy) return -100;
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

function afterArrival(board: Board, { places, blasts }: Arrival): Board {
  const creatures = { ...board.creatures };
  for (const { id, cell } of places)
    creatures[id] = { ...required(creatures[id], 'creature'), cell, lying: false };
  return blasts.reduce(afterBlast, { ...board, creatures: Object.freeze(creatures) });
}

function afterRest(board: Board, cell: Cell): Board {
  const rest = restOf(board, cell);
  if (!rest) return board;
  const group = marchersIn(board, cell);
  const creatures = without(board.creatures, ...group.map(({ id }) => id));
  if (rest === 'liesDown') for (const one of group) creatures[one.id] = { ...one, lying: true };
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
  const walk = (course: Course, from: Cell, moveLeft: MoveLeft): Course[] => {
    const { board, waiting, steps } = course;
    const sensed = canStep(board, from, moveLeft) ? senseFrom(board, from) : undefined;
    if (!sensed) return [course];
    const group = marchersIn(board, from);
    const targets = tried(sensed.steps, () => suggestedStep(board, group, from, sensed.steps));

    return targets.flatMap((to): Course[] => {
      const arrow = { from, to, sense: sensed.sense, breaksToken: false, goesOn: false };
      const step = stepOf(board, group, from, to);
      if (step.stoppedBy) return [{ ...course, steps: [...steps, { ...arrow, blocked: true }] }];

      const { breaks, squeezes } = step;
      const opened = breaks ? { ...board, edges: without(board.edges, breaks.edge) } : board;
      // The ways of entering share one arrow.
      let taken: ForecastStep | undefined;
      return tried(squeezes, () => suggestedSqueeze(board, squeezes)).flatMap((squeeze) => {
        const arrival = arrivalOf(board, { ...squeeze, from, to }, moveLeft, waiting[to]);
        const goesOn = arrival.moveLeft.steps > 0 && heroesIn(board, to).length === 0;
        taken ??= { ...arrow, blocked: false, breaksToken: breaks !== undefined, goesOn };
        const next = {
          board: afterArrival(opened, arrival),
          waiting: without(waiting, to),
          steps: [...steps, taken],
        };
        return walk(next, to, arrival.moveLeft);
      });
    });
  };

  const { board } = marching;
  const course = { board, waiting: without(marching.waiting, start), steps: [] };
  const steps = marching.waiting[start];
  if (steps === undefined) return [course];
  const courses = walk(course, start, { steps, bonusesTaken: [] });
  return courses[0] === course ? [{ ...course, board: afterRest(board, start) }] : courses;
}

/**
 * Where the group in a room will go if no other group moves first. It follows the suggestion at
 * each tie, or with `everyTie` lists the steps of all the ways it could be sent.
 */
export function forecast(board: Board, start: Cell, everyTie = false): ForecastStep[] {
  const courses = coursesOf({ board, waiting: waitingGroups(board) }, start, everyTie);
  return distinct(courses.flatMap(({ steps }) => steps));
}
