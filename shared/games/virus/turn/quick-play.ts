import type { Board } from '../board.ts';
import { isInPlay } from '../variants/catalogue.ts';

/** Where one plays against another, the small decisions are how they do it, and so are always asked. */
export function allowsQuickPlay(board: Board): boolean {
  return !board.spyMode && board.bossPlayers.length === 0 && !isInPlay(board, 'bestPlayer');
}

export function playsQuickly(board: Board, seat: number): boolean {
  return board.heroes[seat]?.orders.quickPlay === true && allowsQuickPlay(board);
}
