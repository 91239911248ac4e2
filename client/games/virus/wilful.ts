import type { Board } from '#shared/virus/board.ts';
import { waitingGroups } from '#shared/virus/forecast.ts';
import type { Cell } from '#shared/virus/grid.ts';
import { marchersIn } from '#shared/virus/occupants.ts';
import { senseFrom } from '#shared/virus/senses.ts';
import { isLeader } from '#shared/virus/variants/boss-players.ts';

/** VV-8: the group must move, and a Boss player will say where, so that nothing can be forecast. */
export function isWilful(board: Board, cell: Cell): boolean {
  return (
    board.bossPlayers.length > 0 &&
    marchersIn(board, cell).some(isLeader) &&
    (waitingGroups(board)[cell] ?? 0) > 0 &&
    senseFrom(board, cell) !== undefined
  );
}
