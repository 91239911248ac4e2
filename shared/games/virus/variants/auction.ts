import { sum } from '#shared/lists.ts';
import type { Board, Hero } from '../board.ts';

/** VV-27: the cubes of a hero's stock that lie on no skill card. */
export function cubesUnbid(board: Board, { seat, stock }: Hero): number {
  return stock.cube - sum(board.skillOffers, ({ bidder, bid }) => (bidder === seat ? bid : 0));
}
