// VV-16: what the Child senses, and where it can go.
import { required } from '#shared/lists.ts';
import type { Board } from '../board.ts';
import { lineOfSight } from '../creatures/senses.ts';
import { SENSE_RANGE } from '../limits.ts';
import { type Cell, SIDES, sideToward } from '../map/grid.ts';
import { distancesFrom, isConnected, tokenOn } from '../map/map.ts';
import { groupCells, groupIn } from '../map/occupants.ts';
import { waysFrom } from './boss-players.ts';

/** The rooms of the creatures that the Child sees or hears. */
export function threatsTo(board: Board, cell: Cell): Cell[] {
  const seen = SIDES.flatMap((side) => lineOfSight(board, cell, side));
  const heard = distancesFrom(board, cell, isConnected, SENSE_RANGE);
  return groupCells(board).filter((room) => seen.includes(room) || heard.has(room));
}

/** Past no closed door or barrier, into no creature's room, and farther from the nearest threat. */
export function stepsOfChild(board: Board, cell: Cell): Cell[] {
  const trails = threatsTo(board, cell).map((threat) => distancesFrom(board, threat));
  const safety = (room: Cell): number =>
    Math.min(...trails.map((trail) => trail.get(room) ?? Number.POSITIVE_INFINITY));
  return waysFrom(board, cell).filter((to) => {
    const token = tokenOn(board, cell, required(sideToward(cell, to), 'side'));
    if (token?.closed || token?.kind === 'barrier' || groupIn(board, to).length > 0) return false;
    return trails.length === 0 || safety(to) > safety(cell);
  });
}
