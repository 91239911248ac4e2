import { lowest, required } from '#shared/lists.ts';
import type { Board, Creature } from './board.ts';
import { effect } from './effects.ts';
import type { Cell } from './grid.ts';
import { roomAt } from './map.ts';
import { groupIn, healthOf, heroesIn } from './occupants.ts';
import { passage, roomBonus, stepsAllowed } from './passage.ts';
import { senseFrom } from './senses.ts';
import type { Sense } from './vocabulary.ts';

export interface ForecastStep {
  from: Cell;
  to: Cell;
  sense: Sense;
  blocked: boolean;
  breaksToken: boolean;
  /** The group has steps left after this one. */
  goesOn: boolean;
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
    return roomBonus(roomAt(board, to)) - roomAt(board, to).armed;
  };
  return required(lowest(steps, harm), 'step');
}

/**
 * Where the group in a room will go if no other group moves first. It follows the suggestion at
 * each tie, or with `everyTie` lists the steps of all the ways it could be sent.
 */
export function forecast(board: Board, start: Cell, everyTie = false): ForecastStep[] {
  const group = groupIn(board, start);
  const steps: ForecastStep[] = [];
  const visited = new Set<string>();
  const walk = (from: Cell, left: number, bonusesTaken: readonly Cell[]): void => {
    if (left <= 0 || heroesIn(board, from).length > 0 || visited.has(`${from} ${left}`)) return;
    visited.add(`${from} ${left}`);
    const sensed = senseFrom(board, from, group);
    if (!sensed) return;
    for (const to of everyTie ? sensed.steps : [suggestedStep(board, group, from, sensed.steps)]) {
      // The board still shows the group in its first room, which is free again once it has left.
      const way = to === start ? undefined : passage(board, group, from, to);
      const blocked = way?.stoppedBy !== undefined;
      const breaksToken = way !== undefined && !way.stoppedBy && way.breaks !== undefined;
      const after = left - 1 + (bonusesTaken.includes(to) ? 0 : roomBonus(roomAt(board, to)));
      const goesOn = !blocked && after > 0 && heroesIn(board, to).length === 0;
      steps.push({ from, to, sense: sensed.sense, blocked, breaksToken, goesOn });
      if (goesOn) walk(to, after, [...bonusesTaken, to]);
    }
  };
  if (!effect(board, 'creaturesFrozen')) walk(start, stepsAllowed(board, start), []);
  return steps;
}
