import type { Board, Creature, Hero } from '../board.ts';
import { hitPointsLeft } from '../combat/combat.ts';
import { effect, effectOn } from '../turn/effects.ts';
import type { Cell } from './grid.ts';
import { hasPower, isMinion } from './occupants.ts';

function blastOrder(creature: Creature): number {
  const rank = creature.boss ? 2 : isMinion(creature.figure) ? 0 : 1;
  return rank * 10 + hitPointsLeft(creature);
}

/** V-23: whole kills only, the weakest first among minions, then Leaders, then Bosses. */
export function killedByBlast(group: readonly Creature[], points: number): Creature[] {
  const killed: Creature[] = [];
  let left = points;
  for (const creature of [...group].sort((one, other) => blastOrder(one) - blastOrder(other))) {
    const hitPoints = hitPointsLeft(creature);
    if (hitPoints > left || hasPower(creature, 'blastproof')) continue;
    left -= hitPoints;
    killed.push(creature);
  }
  return killed;
}

/** V-65: the damage of a laser, or the wounds of gas. */
export function trapHarm(board: Board, hero?: Hero): number {
  return Math.max(0, 1 + (hero ? effectOn(board, hero, 'trapHarm') : effect(board, 'trapHarm')));
}

export function isHazard(board: Board, cell: Cell): boolean {
  const room = board.rooms[cell];
  const harmful = room?.trap === 'laser' || room?.trap === 'gas';
  return (room?.armed ?? 0) > 0 || (harmful && trapHarm(board) > 0);
}
