// Questions about those who play the creatures (VV-6 to VV-12).
import type { Board, BossPlayer, Creature } from '../board.ts';
import { paceOf } from '../creatures/pace.ts';
import { senseFrom } from '../creatures/senses.ts';
import { stepOf } from '../creatures/step.ts';
import { SENSE_RANGE } from '../limits.ts';
import { type Cell, isOnMap, neighbour, SIDES } from '../map/grid.ts';
import { distancesFrom, hasGap, isAirOpen, isConnected } from '../map/map.ts';
import { heroesIn, isMinion, marchersIn } from '../map/occupants.ts';
import { effect } from '../turn/effects.ts';

export function bossPlayerAt(board: Board, seat: number): BossPlayer | undefined {
  return board.bossPlayers.find((player) => player.seat === seat);
}

export function bossOf(board: Board, seat: number): Creature | undefined {
  return Object.values(board.creatures).find(({ owner }) => owner === seat);
}

/** VV-8, VV-9: of two the Heavy places and the Light moves. A risen hero does so only if alone. */
export function playerWho(board: Board, does: 'places' | 'moves'): BossPlayer | undefined {
  const seated = board.bossPlayers.filter(({ risen }) => !risen);
  return (does === 'places' ? seated[0] : seated.at(-1)) ?? board.bossPlayers[0];
}

export function isLeader({ figure, boss }: Creature): boolean {
  return !boss && !isMinion(figure);
}

/** VV-8, VV-10: connected rooms, and empty cells beyond an opening. */
export function waysFrom(board: Board, cell: Cell): Cell[] {
  return SIDES.filter((side) => {
    const next = neighbour(cell, side);
    if (board.rooms[next]) return isConnected(board, cell, side);
    const canBeBuilt = isOnMap(next) && next !== board.labSite;
    return canBeBuilt && hasGap(board, cell, side);
  }).map((side) => neighbour(cell, side));
}

/** VV-9: the rooms that the Boss may still move for free. It stops on reaching a hero (V-52). */
export function freeSteps(board: Board, player: BossPlayer): number {
  const boss = bossOf(board, player.seat);
  if (!boss || player.go !== 'closing' || effect(board, 'creaturesFrozen')) return 0;
  if (player.stepsTaken > 0 && heroesIn(board, boss.cell).length > 0) return 0;
  return Math.max(0, paceOf(board, [boss]) - (player.slowed ?? 0) - player.stepsTaken);
}

export function alertedBy(board: Board, boss: Creature): Map<Cell, number> {
  return distancesFrom(board, boss.cell, isAirOpen, SENSE_RANGE);
}

/** VV-11: where a group can be driven. Minions still follow their senses. */
export function stepsWhenDriven(board: Board, cell: Cell): Cell[] {
  const group = marchersIn(board, cell);
  if (group.length === 0 || heroesIn(board, cell).length > 0) return [];
  const steps = group.some(isLeader)
    ? waysFrom(board, cell)
    : (senseFrom(board, cell)?.steps ?? []);
  return steps.filter((to) => !stepOf(board, group, cell, to).stoppedBy);
}
