import type { Board, Creature, Room } from '../board.ts';
import type { Cell } from '../map/grid.ts';
import { roomAt } from '../map/map.ts';
import { anyHasPower, marchersIn } from '../map/occupants.ts';
import { effect } from '../turn/effects.ts';

const ROOM_BONUS: Record<string, number> = { plus1: 1, plus2: 2, plus3: 3, plus4: 4 };

/** V-52: the steps of these creatures, before any clover. */
export function paceOf(board: Board, group: readonly Creature[]): number {
  const runners = Number(anyHasPower(group, 'dog')) + Number(anyHasPower(group, 'swift'));
  return board.level + runners + effect(board, 'creatureSteps');
}

/** The steps with which the group in a room begins its move. */
export function stepsAllowed(board: Board, cell: Cell): number {
  return Math.max(0, paceOf(board, marchersIn(board, cell)) - roomAt(board, cell).slowed);
}

export function roomBonus(room: Room): number {
  return ROOM_BONUS[room.symbol ?? room.trap ?? ''] ?? 0;
}
