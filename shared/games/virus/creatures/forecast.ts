import { distinct, lowest, required, sum } from '#shared/lists.ts';
import type { Board, Creature } from '../board.ts';
import type { Cell } from '../map/grid.ts';
import { killedByBlast } from '../map/hazards.ts';
import { roomAt } from '../map/map.ts';
import {
  creaturesOn,
  type ForeseenBoard,
  groupCells,
  groupIn,
  healthOf,
  heroesIn,
  marchersIn,
} from '../map/occupants.ts';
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
  board: ForeseenBoard;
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
  const waiting: Marching['waiting'] = {};
  if (effect(board, 'creaturesFrozen')) return waiting;
  for (const cell of groupCells(board)) {
    if (heroesIn(board, cell).length === 0 && marchersIn(board, cell).length > 0)
      waiting[cell] = stepsAllowed(board, cell);
  }
  return waiting;
}

function without<T>(record: Record<string, T>, ...keys: string[]): Record<string, T> {
  const rest: Record<string, T> = {};
  for (const key of Object.keys(record)) if (!keys.includes(key)) rest[key] = record[key] as T;
  return rest;
}

function withGroups(board: ForeseenBoard, ...groups: [Cell, readonly Creature[]][]): ForeseenBoard {
  const regrouped = new Map(board.regrouped);
  for (const [cell, group] of groups) regrouped.set(cell, group);
  return { ...board, regrouped };
}

/** V-23. Heroes in the room are taken to live through the blast, and so to absorb it. */
function afterBlast(board: ForeseenBoard, cell: Cell): ForeseenBoard {
  const room = roomAt(board, cell);
  if (room.armed === 0) return board;
  const points = heroesIn(board, cell).length > 0 ? 0 : room.armed;
  const group = groupIn(board, cell);
  const killed = killedByBlast(group, points);
  const rooms = Object.freeze({ ...board.rooms, [cell]: { ...room, armed: 0 } });
  return withGroups({ ...board, rooms }, [cell, group.filter((one) => !killed.includes(one))]);
}

function afterArrival(
  board: ForeseenBoard,
  from: Cell,
  to: Cell,
  { places, blasts }: Arrival,
): ForeseenBoard {
  const all = creaturesOn(board);
  const rankOf = ({ id }: Creature): number => {
    const laid = board.laidDown?.lastIndexOf(id) ?? -1;
    return laid < 0 ? all.indexOf(required(board.creatures[id], 'creature')) : all.length + laid;
  };
  const both = [...groupIn(board, from), ...groupIn(board, to)].map((one): Creature => {
    const cell = places.find(({ id }) => id === one.id)?.cell;
    return cell && (cell !== one.cell || one.lying) ? { ...one, cell, lying: false } : one;
  });
  const groupAt = (cell: Cell): Creature[] =>
    both.filter((one) => one.cell === cell).sort((one, other) => rankOf(one) - rankOf(other));
  return blasts.reduce(afterBlast, withGroups(board, [from, groupAt(from)], [to, groupAt(to)]));
}

function afterRest(board: ForeseenBoard, cell: Cell): ForeseenBoard {
  const rest = restOf(board, cell);
  if (!rest) return board;
  const marchers = marchersIn(board, cell);
  const others = groupIn(board, cell).filter((one) => !marchers.includes(one));
  if (rest === 'leaves') return withGroups(board, [cell, others]);
  const laidDown = [...(board.laidDown ?? []), ...marchers.map(({ id }) => id)];
  const lying = marchers.map((one) => ({ ...one, lying: true }));
  return withGroups({ ...board, laidDown }, [cell, [...others, ...lying]]);
}

/**
 * Plays one group's move on copies of the board, and reports each way that it can end. The board after
 * the last step is made only if `boardAfter` is called. Changed rooms and edges are frozen, so that
 * what is sensed on them can be kept.
 */
function playMove(
  { board: first, waiting }: Marching,
  start: Cell,
  everyChoice: boolean,
  report: (steps: ForecastStep[], boardAfter: () => ForeseenBoard) => void,
): void {
  let forksLeft = everyChoice ? MOST_FORKS : 0;
  const tried = <Choice>(choices: readonly Choice[], suggest: () => Choice): readonly Choice[] => {
    forksLeft -= choices.length - 1;
    return choices.length === 1 || forksLeft >= 0 ? choices : [suggest()];
  };
  const walk = (board: Board, steps: ForecastStep[], from: Cell, moveLeft: MoveLeft): void => {
    const group = marchersIn(board, from);
    const sensed = canStep(board, from, moveLeft) ? senseFrom(board, from, group) : undefined;
    if (!sensed) {
      report(steps, () => (steps.length === 0 ? afterRest(board, start) : board));
      return;
    }
    const { sense } = sensed;
    for (const to of tried(sensed.steps, () => suggestedStep(board, group, from, sensed.steps))) {
      const step = stepOf(board, group, from, to);
      if (step.stoppedBy) {
        const stopped = { from, to, sense, breaksToken: false, goesOn: false, blocked: true };
        report([...steps, stopped], () => board);
        continue;
      }
      const { breaks, squeezes } = step;
      const opened = breaks
        ? { ...board, edges: Object.freeze(without(board.edges, breaks.edge)) }
        : board;
      const joined = to === start || steps.some((one) => one.to === to) ? 0 : waiting[to];
      // The ways of entering share one arrow.
      let taken: ForecastStep[] | undefined;
      for (const { entering, pushed } of tried(squeezes, () => suggestedSqueeze(board, squeezes))) {
        const arrival = arrivalOf(board, { entering, pushed, from, to }, moveLeft, joined);
        const goesOn = arrival.moveLeft.steps > 0 && heroesIn(board, to).length === 0;
        const breaksToken = breaks !== undefined;
        taken ??= [...steps, { from, to, sense, breaksToken, goesOn, blocked: false }];
        if (goesOn) walk(afterArrival(opened, from, to, arrival), taken, to, arrival.moveLeft);
        else report(taken, () => afterArrival(opened, from, to, arrival));
      }
    }
  };

  const steps = waiting[start];
  if (steps === undefined) report([], () => first);
  else walk(first, [], start, { steps, bonusesTaken: [] });
}

/**
 * How one group's move goes: along the suggestion at each choice, or with `everyChoice` in all the
 * ways that the Lead could send it.
 */
export function coursesOf(marching: Marching, start: Cell, everyChoice: boolean): Course[] {
  const courses: Course[] = [];
  playMove(marching, start, everyChoice, (steps, boardAfter) => {
    const entered = steps.filter(({ blocked }) => !blocked).map(({ to }) => to);
    const waiting = without(marching.waiting, start, ...entered);
    courses.push({ board: boardAfter(), waiting, steps });
  });
  return courses;
}

/** The steps of those courses, one course after the other. */
export function stepsOfMove(marching: Marching, start: Cell, everyChoice: boolean): ForecastStep[] {
  const all: ForecastStep[] = [];
  playMove(marching, start, everyChoice, (steps) => all.push(...steps));
  return all;
}

/**
 * Where the group in a room will go if no other group moves first. It follows the suggestion at
 * each tie, or with `everyTie` lists the steps of all the ways it could be sent.
 */
export function forecast(board: Board, start: Cell, everyTie = false): ForecastStep[] {
  return distinct(stepsOfMove({ board, waiting: waitingGroups(board) }, start, everyTie));
}
