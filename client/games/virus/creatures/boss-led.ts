import type { Board } from '#shared/games/virus/board.ts';
import { waitingGroups } from '#shared/games/virus/creatures/forecast.ts';
import { senseFrom } from '#shared/games/virus/creatures/senses.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { marchersIn } from '#shared/games/virus/map/occupants.ts';
import { isLeader } from '#shared/games/virus/variants/boss-players.ts';

/** VV-8: the group must move, and a Boss player will say where, so that nothing can be forecast. */
export function isLedByBossPlayer(board: Board, cell: Cell): boolean {
  return (
    board.bossPlayers.length > 0 &&
    marchersIn(board, cell).some(isLeader) &&
    (waitingGroups(board)[cell] ?? 0) > 0 &&
    senseFrom(board, cell) !== undefined
  );
}
