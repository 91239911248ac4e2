import type { Board } from '#shared/games/virus/board.ts';
import { type Cell, sideToward } from '#shared/games/virus/map/grid.ts';
import { isAirOpen } from '#shared/games/virus/map/map.ts';

/** A change of place that is no walk. */
export interface Travel {
  kind: 'slide' | 'jump';
  from: Cell;
  to: Cell;
}

function isStep(board: Board, from: Cell, to: Cell): boolean {
  const side = sideToward(from, to);
  return side !== undefined && isAirOpen(board, from, side);
}

/** VV-18 */
export function isTeleport(board: Board, { from, to }: Pick<Travel, 'from' | 'to'>): boolean {
  const linked = [from, to].every((cell) => board.rooms[cell]?.symbol === 'teleport');
  return linked && from !== to && !isStep(board, from, to);
}

function slides(before: Board, after: Board): Travel[] {
  const onlyIn = (one: Board, other: Board): Cell[] =>
    Object.keys(one.rooms).filter(
      (cell) => one.rooms[cell]?.symbol === 'rotating' && other.rooms[cell]?.symbol !== 'rotating',
    );
  return onlyIn(before, after).flatMap((from) => {
    const to = onlyIn(after, before).find(
      (cell) => after.rooms[cell]?.colour === before.rooms[from]?.colour,
    );
    return to ? { kind: 'slide', from, to } : [];
  });
}

/** It is read from the boards, as a frame may be drawn between a board and its facts. */
export function travelsBetween(before: Board, after: Board): Travel[] {
  const jumps = after.heroes.flatMap(({ seat, cell: to }): Travel[] => {
    const from = before.heroes[seat]?.cell ?? to;
    const captured = after.captive === seat && before.captive !== seat;
    return captured || isTeleport(after, { from, to }) ? [{ kind: 'jump', from, to }] : [];
  });
  return [...slides(before, after), ...jumps];
}
