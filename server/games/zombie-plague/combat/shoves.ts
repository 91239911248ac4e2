import type { Board, Figure } from '#shared/games/zombie-plague/board.ts';
import { figureAt, isHuman } from '#shared/games/zombie-plague/figures.ts';
import type { Direction, Square } from '#shared/games/zombie-plague/map/grid.ts';
import { isGround, reached } from '#shared/games/zombie-plague/map/house.ts';
import { boardSnapshot, humanNamed, type Play, zombieNamed } from '../engine/play.ts';

type Slide = [Figure, to: Square];

/** The farthest first. It is empty if the last in line cannot move. Only zombies pass a shove on. */
function slidesOf(board: Board, figure: Figure, direction: Direction): Slide[] {
  const to = reached(board, figure.square, direction);
  if (!to || !isGround(board, to)) return [];
  const behind = figureAt(board, to);
  if (!behind) return [[figure, to]];
  const onward = isHuman(figure) || isHuman(behind) ? [] : slidesOf(board, behind, direction);
  return onward.length > 0 ? [...onward, [figure, to]] : [];
}

/** ZP-29, ZP-33 and ZP-40. */
export function shove(play: Play, figure: Figure, direction: Direction): void {
  for (const [{ id, square }, to] of slidesOf(boardSnapshot(play), figure, direction)) {
    play.tell({ type: 'shoved', figure: id, from: square, to });
    (isHuman(figure) ? humanNamed : zombieNamed)(play, id).square = to;
  }
}
