import type { Board, Creature, Hero } from './board.ts';
import {
  foesOf,
  isInCombat,
  plainAttack,
  priceOfFlight,
  strengthOf,
  woundsFrom,
} from './combat.ts';
import { effect } from './effects.ts';
import type { Cell } from './grid.ts';
import { hasPower, isMinion } from './occupants.ts';

function blastOrder(creature: Creature): number {
  const rank = creature.boss ? 2 : isMinion(creature.figure) ? 0 : 1;
  return rank * 10 + strengthOf(creature).hitPoints;
}

/** V-23: whole kills only, the weakest first among minions, then Leaders, then Bosses. */
export function killedByBlast(group: readonly Creature[], points: number): Creature[] {
  const killed: Creature[] = [];
  let left = points;
  for (const creature of [...group].sort((one, other) => blastOrder(one) - blastOrder(other))) {
    const { hitPoints } = strengthOf(creature);
    if (hitPoints > left || hasPower(creature, 'blastproof')) continue;
    left -= hitPoints;
    killed.push(creature);
  }
  return killed;
}

/** V-65: the damage of a laser, or the wounds of gas. */
export function trapHarm(board: Board): number {
  return 1 + effect(board, 'trapHarm');
}

/** The most wounds that entering a room can cost this hero, after shields. */
export function woundsOnEntering(board: Board, hero: Hero, cell: Cell): number {
  const room = board.rooms[cell];
  if (!room) return 0;
  const damage = room.armed + (room.trap === 'laser' ? trapHarm(board) : 0);
  return woundsFrom(hero, plainAttack(damage)) + (room.trap === 'gas' ? trapHarm(board) : 0);
}

export function isHazard(board: Board, cell: Cell): boolean {
  const room = board.rooms[cell];
  const harmful = room?.trap === 'laser' || room?.trap === 'gas';
  return (room?.armed ?? 0) > 0 || (harmful && trapHarm(board) > 0);
}

/** The wounds that moving out of their room would cost this hero now, after shields. */
export function woundsOnLeaving(board: Board, hero: Hero): number {
  if (!isInCombat(board, hero)) return 0;
  const { attack, wounds } = priceOfFlight(board, foesOf(board, hero), hero);
  return woundsFrom(hero, attack) + wounds;
}
